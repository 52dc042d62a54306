import { Info } from "lucide-preact";
import { inFull } from "../ui/numbers";
import { actions } from "./actions";
import { brief } from "./numbers";
import { fromStatus, session } from "./session";
import { compact } from "./state";

const name = fromStatus((status) => status.name, "");
const rule = fromStatus((status) => status.rule, "");

function Figure({ label, count }: { label: string; count: "generation" | "population" }) {
  const value = session.status.value?.[count];
  return (
    <div class="readout-figure">
      <span class="eyebrow">{label}</span>
      <span class="figures" data-figure={count} title={value && inFull(value)}>
        {value ? brief(value, compact.value ? 9 : undefined) : "–"}
      </span>
    </div>
  );
}

/** Generation, population and rule, always in view. */
export function Readout() {
  return (
    <section class="readout floating" aria-label="Status">
      {name.value && (
        <h2>
          <button type="button" title="About the pattern (K)" onClick={actions.about.run}>
            <span>{name.value}</span>
            <Info size={15} aria-hidden="true" />
          </button>
        </h2>
      )}
      <Figure label="Generation" count="generation" />
      <Figure label="Population" count="population" />
      <button type="button" class="readout-figure" title="Change the rule and grid (U)" onClick={actions.rule.run}>
        <span class="eyebrow">Rule</span>
        <span data-figure="rule">{rule.value || "–"}</span>
      </button>
    </section>
  );
}
