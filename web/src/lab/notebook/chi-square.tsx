import { signal, useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { Button } from "../../ui/button";
import { Refusal } from "../../ui/form";
import { TextField, Warning } from "../controls";
import { useAnswer } from "../hooks";
import type { Judgement } from "../messages.gen";

const USUAL_RATIOS = ["1:1", "3:1", "1:2:1", "1:1:1:1", "9:3:3:1", "12:3:1", "9:3:4"];

const ratio = signal("");

/** Tests the tally's counts, or any that are typed over them. */
export function ChiSquare({ tallied }: { tallied: string }) {
  const counts = useSignal(tallied);
  useEffect(() => {
    counts.value = tallied;
  }, [tallied]);
  const query = counts.value.trim() && ratio.value.trim() ? { counts: counts.value, ratio: ratio.value } : null;
  const { value, error } = useAnswer("fit", query, { typed: true });

  return (
    <section class="panel stack" aria-label="Chi-square">
      <h3>Chi-square test</h3>
      <div class="pair">
        <TextField label="Counts" text={counts} placeholder="315, 101, 108, 32" code />
        <TextField label="Ratio, in the same order" text={ratio} placeholder="9:3:3:1" code />
      </div>
      <div class="row figures">
        {USUAL_RATIOS.map((usual) => (
          <Button key={usual} pressed={ratio.value === usual} onClick={() => (ratio.value = usual)}>
            {usual}
          </Button>
        ))}
      </div>
      <Refusal>{error}</Refusal>
      <div aria-live="polite">{value && !error && <Result judgement={value} />}</div>
    </section>
  );
}

function Result({ judgement: { counts, fit, verdict } }: { judgement: Judgement }) {
  return (
    <div class="stack figures">
      <p class="muted">
        Observed {counts.join(", ")}; expected {fit.expected.map((count) => Number(count.toFixed(2))).join(", ")}.
      </p>
      <p class="statistic">
        χ² = {fit.chi2.toFixed(4)}, df = {fit.df}, p = {fit.p}
      </p>
      <p>{verdict}</p>
      <Warning text={fit.warning} />
    </div>
  );
}
