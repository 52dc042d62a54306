import { computed, signal, useSignal } from "@preact/signals";
import { Download, Pause, Play, Settings2, Telescope } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import { Button, IconButton } from "../../ui/button";
import { Refusal, submitting } from "../../ui/form";
import { inFull } from "../../ui/numbers";
import { stored } from "../../ui/stored";
import { TextField, UNCORRECTED } from "../../ui/text-field";
import type { ObjectKind, SoupQuery } from "../messages.gen";
import { showError } from "../notices";
import { inShort } from "../numbers";
import { session } from "../session";
import { clickOrTap, compact } from "../state";
import { ChoiceField, newSeed, SeedField, useSoupChoices } from "./choices";
import { ObjectCard } from "./objects";
import { Panel } from "./panel";
import { FindNote, find, openFind, openSoup } from "./search-find";
import { type Census, SearchRun } from "./search-run";

const OTHER_RULE = { value: "", label: "Another rule…" };
const CARDS_AT_ONCE = 120;
const MOST_UNSETTLED_SHOWN = 24;

// These outlast the panel and a reload, so that neither loses anything.
const listedRule = stored("sandbox.search.listedRule", "B3/S23", "tab");
const typedRule = stored("sandbox.search.typedRule", "", "tab");
const symmetry = stored("sandbox.search.symmetry", "C1", "tab");
const seed = stored("sandbox.search.seed", newSeed(), "tab");
const kept = stored<{ query: SoupQuery; census: Census } | null>("sandbox.search.v1", null, "tab");
const run = signal(kept.value && new SearchRun(kept.value.query, kept.value.census));
addEventListener("pagehide", () => {
  kept.value = run.value && { query: run.value.query, census: run.value.census.value };
});

const choosing = signal(false);
const query = computed<SoupQuery>(() => ({
  rule: listedRule.value || typedRule.value,
  symmetry: symmetry.value,
  seed: seed.value,
}));

/** The same settings go on with the search that there is. */
function begin() {
  if (JSON.stringify(run.value?.query) !== JSON.stringify(query.value)) run.value = new SearchRun(query.value);
  choosing.value = false;
  void run.value?.start();
}

function SearchForm({ refusal }: { refusal?: string }) {
  const { rules, symmetries } = useSoupChoices();
  const chooseRule = (rule: string) => {
    listedRule.value = rule;
    typedRule.value ||= session.status.peek()?.rule ?? "";
  };
  return (
    <form id="search" class="stack" onSubmit={submitting(begin)}>
      <p>
        A soup is a small random pattern. Run thousands, and see what they leave
        {compact.value ? "." : ": most things are common, and a few turn up once in millions."}
      </p>
      <ChoiceField label="Rule" choices={[...rules, OTHER_RULE]} value={listedRule.value} onChange={chooseRule} />
      {!listedRule.value && <TextField label="Its spelling" text={typedRule} {...UNCORRECTED} />}
      <Refusal>{refusal}</Refusal>
      <ChoiceField
        label="Symmetry"
        choices={symmetries}
        value={symmetry.value}
        onChange={(to) => (symmetry.value = to)}
      />
      <SeedField seed={seed} />
      <p class="muted small">Symmetric soups make larger and stranger things.</p>
    </form>
  );
}

/** Rarest first, and among equals, the newest. */
function byRarity({ kinds }: Census): string[] {
  return [...kinds]
    .reverse()
    .sort((a, b) => a.count - b.count)
    .map(({ apgcode }) => apgcode);
}

function Finds({ query, census }: { query: SoupQuery; census: Census }) {
  const shown = useSignal(CARDS_AT_ONCE);
  // The cards keep still under a pointer that is choosing among them, or the keyboard's focus.
  const list = useRef<HTMLUListElement>(null);
  const order = useRef<string[]>([]);
  const aiming = useSignal(false);
  if (!aiming.value && !list.current?.querySelector(":focus-visible")) order.current = byRarity(census);
  const byCode = new Map(census.kinds.map((kind) => [kind.apgcode, kind]));
  const kinds = [...new Set([...order.current, ...byCode.keys()])].map((code) => byCode.get(code) as ObjectKind);
  return (
    <>
      <ul
        ref={list}
        class="objects"
        aria-label="Objects"
        onPointerMove={() => (aiming.value = true)}
        onPointerDown={() => (aiming.value = true)}
        onPointerLeave={() => (aiming.value = false)}
      >
        {kinds.slice(0, shown.value).map((kind) => (
          <ObjectCard
            key={kind.apgcode}
            kind={kind}
            aria-pressed={find.value?.kind.apgcode === kind.apgcode && find.value.kind.seed === kind.seed}
            onClick={() => openFind(query, kind)}
          />
        ))}
      </ul>
      {kinds.length > shown.value && <Button onClick={() => (shown.value += CARDS_AT_ONCE)}>Show commoner ones</Button>}
    </>
  );
}

function Unsettled({ query, census }: { query: SoupQuery; census: Census }) {
  if (census.unsettled.length === 0) return null;
  return (
    <section class="stack">
      <h3>Soups that did not settle: {inFull(BigInt(census.unsettled.length))}</h3>
      <div class="unsettled">
        {census.unsettled.slice(0, MOST_UNSETTLED_SHOWN).map((seed) => (
          <Button key={seed} onClick={() => openSoup(query, seed).catch(showError)}>
            {seed}
          </Button>
        ))}
      </div>
    </section>
  );
}

function Results({ run }: { run: SearchRun }) {
  const census = run.census.value;
  const figures = { Soups: census.soups, Objects: census.objects, Kinds: census.kinds.length };
  const change = () => {
    run.pause();
    choosing.value = true;
  };
  return (
    <>
      <div class="search-bar">
        <dl>
          {Object.entries(figures).map(([name, count]) => (
            <div key={name}>
              <dt class="muted small">{name}</dt>
              <dd class="figures">{inShort(count)}</dd>
            </div>
          ))}
        </dl>
        <IconButton
          icon={run.running.value ? Pause : Play}
          label={run.running.value ? "Pause the search" : "Go on searching"}
          onClick={() => (run.running.value ? run.pause() : run.start())}
        />
        <IconButton icon={Settings2} label="Change the search" onClick={change} />
      </div>
      <Refusal>{run.failure.value}</Refusal>
      <p class="muted small" hidden={compact.value && find.value !== null}>
        {run.query.rule} in {run.query.symmetry}, rarest first. {clickOrTap()} one to see its soup.
      </p>
      <Finds query={run.query} census={census} />
      <Unsettled query={run.query} census={census} />
      <Button icon={Download} onClick={() => run.save()}>
        Save the census
      </Button>
    </>
  );
}

export function SearchPanel() {
  useEffect(() => () => run.peek()?.pause(), []);
  const current = run.value;
  const refusal = current?.census.value.soups === 0 ? current.failure.value : "";
  if (!current || choosing.value || refusal) {
    const start = (
      <>
        <Button type="submit" form="search" tone="primary" icon={Telescope}>
          Start searching
        </Button>
        {current && !refusal && <Button onClick={() => (choosing.value = false)}>Back to the results</Button>}
      </>
    );
    return (
      <Panel title="Search soups" foot={start}>
        <SearchForm refusal={refusal} />
      </Panel>
    );
  }
  return (
    <Panel title="Search soups" foot={find.value && <FindNote find={find.value} />}>
      <Results run={current} />
    </Panel>
  );
}
