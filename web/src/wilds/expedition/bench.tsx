import "./bench.css";
import { useSignal } from "@preact/signals";
import { CloudOff, Dna, Footprints, Gamepad2 } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { Empty } from "../../ui/empty";
import { media } from "../../ui/media";
import { Shell } from "../../ui/shell";
import { SoundButton } from "../../ui/sound";
import { asSentence } from "../../ui/words";
import { address, goToBench, goToTab, setOutOn } from "../address";
import { creaturePath } from "../api";
import { ControllerDialog } from "../controller";
import { Help, shortcuts } from "../help";
import type { Bench, Penned, Tool } from "../messages.gen";
import { Brief } from "./brief";
import { Pen } from "./pen";
import { Genes } from "./specimen";
import { bench, benchError, creaturesOf, refreshBench } from "./store";
import { TOOLS } from "./tools";

type Open = Tool | "controller" | "genes" | undefined;

const roomForGenes = media("(min-width: 1180px)");

/** One expedition's screen: its land, its pen and its tools. */
export function BenchPage({ name }: { name: string }) {
  const open = useSignal<Open>(undefined);
  useEffect(() => {
    const refresh = () => document.hidden || refreshBench(name);
    void refreshBench(name);
    document.addEventListener("visibilitychange", refresh);
    return () => document.removeEventListener("visibilitychange", refresh);
  }, [name]);
  const shown = bench.value?.name === name ? bench.value : undefined;
  const edit = () => (open.value = "controller");
  return (
    <Shell room="Wilds" shortcuts={shortcuts({ edit })} help={<Help />} actions={<SoundButton />}>
      {benchError.value ? (
        <Empty icon={CloudOff} title="This expedition could not be opened">
          <p>{asSentence(benchError.value)}</p>
          <div class="row">
            <Button onClick={() => refreshBench(name)}>Try again</Button>
            <Button onClick={() => goToTab("expeditions")}>All expeditions</Button>
          </div>
        </Empty>
      ) : (
        shown && <Workspace bench={shown} open={open.value} onOpen={(what) => (open.value = what)} />
      )}
    </Shell>
  );
}

function Workspace({ bench, open, onOpen }: { bench: Bench; open: Open; onOpen: (what: Open) => void }) {
  const creatures = creaturesOf(bench);
  const chosen = creatures.find(({ id }) => String(id) === address.value.creature) ?? creatures[0];
  if (!chosen) return null;
  const close = () => onOpen(undefined);
  const ToolDialog = open && open !== "controller" && open !== "genes" ? TOOLS[open].Dialog : undefined;
  const genes = <Genes key={bench.version} expedition={bench.name} creature={chosen} />;
  return (
    <div class="expedition">
      <div class="expedition-work">
        <Brief bench={bench} />
        <Pen bench={bench} chosen={chosen.id} onChoose={(id) => goToBench(bench.name, id)} />
        {roomForGenes.value && (
          // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
          <section class="expedition-genes" aria-label="Genes" tabIndex={0}>
            <h2>Genes of {chosen.name}</h2>
            {genes}
          </section>
        )}
      </div>
      <Actions bench={bench} chosen={chosen} onOpen={onOpen} />
      {open === "genes" && (
        <Dialog title={`Genes of ${chosen.name}`} onClose={close}>
          {genes}
        </Dialog>
      )}
      {open === "controller" && (
        <ControllerDialog path={creaturePath(chosen.id, bench.name)} comparing onClose={close} />
      )}
      {ToolDialog && <ToolDialog bench={bench} subject={chosen} onClose={close} />}
    </div>
  );
}

function Actions({ bench, chosen, onOpen }: { bench: Bench; chosen: Penned; onOpen: (what: Open) => void }) {
  return (
    <section class="expedition-actions" aria-label={`What to do with ${chosen.name}`}>
      <div>
        {bench.tools.map((tool) => (
          <Button key={tool} icon={TOOLS[tool].icon} onClick={() => onOpen(tool)}>
            {TOOLS[tool].label}
          </Button>
        ))}
      </div>
      <div>
        {!roomForGenes.value && (
          <Button icon={Dna} onClick={() => onOpen("genes")}>
            Genes
          </Button>
        )}
        <Button icon={Gamepad2} onClick={() => onOpen("controller")}>
          Controller
        </Button>
        <Button icon={Footprints} tone="primary" onClick={() => setOutOn(bench.name, chosen.id)}>
          Try {chosen.name}
        </Button>
      </div>
    </section>
  );
}
