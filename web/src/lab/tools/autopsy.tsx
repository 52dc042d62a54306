import "./autopsy.css";
import { useSignal } from "@preact/signals";
import { Scissors, Snowflake } from "lucide-preact";
import { Button } from "../../ui/button";
import { ask } from "../../ui/dialog";
import { Refusal, Segmented } from "../../ui/form";
import { toast, toastError } from "../../ui/toast";
import { capitalised } from "../../ui/words";
import { autopsyStep, focusTool, openTool } from "../bench";
import { useAction, useAnswer } from "../hooks";
import type { Card, Finding } from "../messages.gen";
import { Portrait } from "../portrait";
import { act, lab } from "../store";
import { Grafting } from "./graft";
import { Gate, Station } from "./slot";

export function Autopsy() {
  const { remains, fragments } = lab.value;
  const steps = [
    { value: "cut", label: "Table" },
    { value: "report", label: "Last report" },
    { value: "graft", label: `Graft (${fragments.length})` },
  ] as const;
  const shown = remains ? autopsyStep.value : "cut";
  return (
    <>
      {remains && (
        <Segmented label="Step" value={shown} options={steps} onChange={(next) => (autopsyStep.value = next)} />
      )}
      {shown === "cut" && <Gate tool="Autopsy" panel={Table} />}
      {shown === "report" && <Report />}
      {shown === "graft" && <Gate tool="Autopsy" label="Host" panel={Grafting} />}
    </>
  );
}

function Table({ card }: { card: Card }) {
  const { run, error } = useAction();
  const cutOpen = async () => {
    const report = lab.value.remains ? " Its report replaces the last one." : "";
    const text = `This destroys the creature and cannot be undone. Clone it first if you will miss it.${report}`;
    if (!(await ask({ title: `Autopsy ${card.name}?`, text, action: "Go ahead", danger: true }))) return;
    await act("cutOpen", { creature: card.id });
    autopsyStep.value = "report";
  };
  return (
    <Station>
      <p>The report lists every part of {card.name}, each with the DNA that made it.</p>
      <Button tone="danger" icon={Scissors} onClick={() => run(cutOpen)}>
        Perform autopsy
      </Button>
      <Refusal>{error}</Refusal>
    </Station>
  );
}

function Report() {
  const { value: report, error } = useAnswer("report", {}, { version: lab.value.remains });
  const lit = useSignal("");
  const point = (part: string) => (lit.value = part);
  if (!report) return <Refusal>{error}</Refusal>;
  return (
    <div class="report">
      <figure>
        <Portrait svg={report.picture} lit={lit.value} onPoint={point} />
        <figcaption class="muted" data-focus-first>
          The late {report.name}
        </figcaption>
      </figure>
      <ul class="plain-list" onPointerLeave={() => point("")}>
        <Part finding={report.torso} lit={lit.value} onPoint={point} />
      </ul>
    </div>
  );
}

function openGraft() {
  openTool("Autopsy");
  autopsyStep.value = "graft";
  focusTool();
}

async function keep(part: string) {
  await act("keepFragment", { part });
  const action = { label: "Graft it", run: openGraft };
  toast(`The ${part} is in the freezer.`, { action });
}

function Part({ finding, lit, onPoint }: { finding: Finding; lit: string; onPoint: (part: string) => void }) {
  const { name, description, size, genes, dna, children } = finding;
  return (
    <li>
      <div
        class={name === lit ? "finding lit" : "finding"}
        onPointerEnter={() => onPoint(name)}
        onFocusIn={() => onPoint(name)}
      >
        <details>
          <summary>
            <strong>{capitalised(name)}</strong>{" "}
            <span class="muted small">
              {description}, size {size}
            </span>
          </summary>
          <p class="small">{genes.join(" ")}</p>
          {[...new Set(dna)].map((letters) => (
            <p key={letters} class="letters fragment">
              {letters}
            </p>
          ))}
        </details>
        <Button
          tone="quiet"
          icon={Snowflake}
          aria-label={`Keep the ${name}`}
          onClick={() => keep(name).catch(toastError)}
        >
          Keep
        </Button>
      </div>
      {children.length > 0 && (
        <ul class="plain-list branches">
          {children.map((child) => (
            <Part key={child.name} finding={child} lit={lit} onPoint={onPoint} />
          ))}
        </ul>
      )}
    </li>
  );
}
