import { Pause, Play, SkipBack, StepForward } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { Button, IconButton } from "../../ui/button";
import { Slider } from "../../ui/form";
import { generation, playing } from "./experiment";

/** About how long any run takes to watch. */
const WHOLE_RUN_MS = 12_000;
const SLOWEST_STEP_MS = 400;

function goTo(next: number) {
  playing.value = false;
  generation.value = next;
}

/** Plays a run that has already been bred. */
export function Player({ now, last }: { now: number; last: number }) {
  useEffect(() => {
    if (!playing.value) return;
    const step = () => {
      generation.value = Math.min(generation.value + 1, last);
      if (generation.value === last) playing.value = false;
    };
    const timer = setInterval(step, Math.min(WHOLE_RUN_MS / last, SLOWEST_STEP_MS));
    return () => clearInterval(timer);
  }, [playing.value, last]);

  const toggle = () => {
    if (now === last) generation.value = 0;
    playing.value = !playing.value;
  };
  return (
    <div class="player">
      <Button tone="primary" repeats icon={playing.value ? Pause : Play} onClick={toggle}>
        {playing.value ? "Pause" : "Run"}
      </Button>
      <IconButton repeats icon={StepForward} label="Step" disabled={now === last} onClick={() => goTo(now + 1)} />
      <IconButton icon={SkipBack} label="Back to the start" disabled={now === 0} onClick={() => goTo(0)} />
      <Slider label="Generation" value={now} min={0} max={last} valueText={`${now} of ${last}`} onChange={goTo} />
    </div>
  );
}
