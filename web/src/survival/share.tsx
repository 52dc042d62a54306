import { Copy } from "lucide-preact";
import { Button } from "../ui/button";
import { copyText } from "../ui/clipboard";
import { inFull } from "../ui/numbers";
import { toast, toastError } from "../ui/toast";
import { DAILY_RUN } from "./addresses";
import type { Frame } from "./frame";
import type { Scoring } from "./scoring";
import { clock, shortDay } from "./words";

const BARS = "▁▂▃▄▅▆▇█";

/** The colony's size at every ten seconds, and then its end. */
function sparkline(sizes: number[]): string {
  const most = Math.max(...sizes, 1);
  return `${sizes.map((size) => BARS[Math.round(((BARS.length - 1) * size) / most)]).join("")}✕`;
}

/** Copies a daily challenge's result in a few lines, which give nothing of the board away. */
export function ShareButton({ day, frame, scoring }: { day: string; frame: Frame; scoring: Scoring }) {
  const share = () => {
    const own = scoring.standings.value?.own;
    const rank = own && own.id === scoring.outcome.value?.score?.id ? `, rank ${inFull(own.rank)}` : "";
    const lines = [
      `Vivarium Survival, daily challenge of ${shortDay(day)}`,
      `${inFull(frame.score)} points in ${clock(frame.timeSurvived)}${rank}`,
      `Colony ${sparkline(frame.defeat?.sizes ?? [])}`,
      location.origin + DAILY_RUN,
    ];
    copyText(lines.join("\n")).then(() => toast("Result copied."), toastError);
  };
  return (
    <Button icon={Copy} onClick={share}>
      Copy result
    </Button>
  );
}
