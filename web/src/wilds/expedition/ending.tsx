import { ArrowRight, Dna, RotateCcw } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { goToBench, setOutOn, type Try } from "../address";
import { Card } from "../endings";
import type { Bench, Result, Standing } from "../messages.gen";
import { countMoves } from "../words";
import { MedalBadge } from "./signs";
import { bench, creaturesOf, refreshBench } from "./store";

interface Props {
  outing: Try;
  name: string;
  result: Result;
  onLeave: () => void;
}

/** The end of a try. */
export function TryDialog({ outing: { expedition, creature }, name, result, onLeave }: Props) {
  useEffect(() => void refreshBench(expedition), []);
  const attempt = bench.value?.name === expedition ? bench.value : undefined;
  const look = attempt && creaturesOf(attempt).find(({ id }) => String(id) === creature)?.look;
  const solved = result.ending === "solved";
  const next = solved ? attempt?.next : undefined;
  const actions = (
    <>
      <Button icon={RotateCcw} onClick={() => setOutOn(expedition, creature)}>
        Again
      </Button>
      <Button icon={Dna} tone={next ? "plain" : "primary"} autofocus onClick={onLeave}>
        To the pen
      </Button>
      {next && (
        <Button icon={ArrowRight} tone="primary" onClick={() => goToBench(next)}>
          Next
        </Button>
      )}
    </>
  );
  return (
    <Dialog title={solved ? `${name} got through` : `${name} went home`} onClose={onLeave} interrupts actions={actions}>
      <Card picture={look && attempt.pictures[look]} proud={solved}>
        {result.standing && attempt && <Score standing={result.standing} bench={attempt} />}
        {!solved && <p>{result.reason}</p>}
        {!solved && <p class="muted">No harm is done, and a try costs no move.</p>}
      </Card>
    </Dialog>
  );
}

function Score({
  standing: { moves, seconds, medal },
  bench: { par, top, day, best, task },
}: {
  standing: Standing;
  bench: Bench;
}) {
  const rank = top.findIndex(({ own }) => own) + 1;
  return (
    <p class="finish">
      <span>
        <MedalBadge medal={medal} />
      </span>
      <strong class="figures">{countMoves(moves)}</strong>
      <span class="muted">
        Par is {par}. It took {seconds.toFixed(1)} s. {rank > 0 && `You are number ${rank} today.`}
        {!day && !task && best && best.moves > par && "Start over from the pen to go for gold."}
      </span>
    </p>
  );
}
