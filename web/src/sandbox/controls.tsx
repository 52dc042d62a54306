import { computed } from "@preact/signals";
import { Check, Pause, Play, Square } from "lucide-preact";
import { Button, IconButton } from "../ui/button";
import { Slider } from "../ui/form";
import { keyCap } from "../ui/shortcuts";
import { type Action, type ActionName, actions, plantSeed, togglePlay } from "./actions";
import { placeHeld, selection } from "./board/tools";
import { brief } from "./numbers";
import { manyStates, Palette } from "./palette";
import { fromStatus, running, session } from "./session";
import { SPEEDS, setSpeedNotch, speedInWords, speedNotch } from "./speeds";
import { clickOrTap, tool } from "./state";
import { PatternThumbnail } from "./thumbnail";

function ActionButton({ name, labelled }: { name: ActionName; labelled?: boolean }) {
  const { label, icon, keys, shownAs, run, once, enabled, pressed }: Action = actions[name];
  const key = (shownAs ?? keys)[0];
  const shared = { repeats: !once, icon, onClick: run, disabled: enabled?.value === false, pressed: pressed?.value };
  if (!labelled) return <IconButton label={label} shortcut={key && keyCap(key)} {...shared} />;
  return (
    <Button tone="quiet" title={key && `${label} (${keyCap(key)})`} {...shared}>
      {label}
    </Button>
  );
}

export function ActionButtons({ names, labelled }: { names: ActionName[]; labelled?: boolean }) {
  return (
    <>
      {names.map((name) => (
        <ActionButton key={name} name={name} labelled={labelled} />
      ))}
    </>
  );
}

export function PlayButton() {
  const [icon, label] = running.value ? [Pause, "Pause"] : [Play, "Play"];
  return (
    <IconButton class="play" tone="primary" icon={icon} label={label} shortcut="Space" repeats onClick={togglePlay} />
  );
}

export function SpeedSlider() {
  return (
    <Slider
      label="Speed"
      min={0}
      max={SPEEDS.length - 1}
      value={speedNotch()}
      valueText={speedInWords()}
      onChange={setSpeedNotch}
    />
  );
}

export function SeedButtons({ then }: { then?: () => void }) {
  const plant = (key: string) => {
    plantSeed(key);
    then?.();
  };
  return (
    <>
      {session.settings.value?.seeds.map(({ key, name, thumbnail }) => (
        <Button key={key} tone="quiet" class="seed" title={`${name} (${key})`} onClick={() => plant(key)}>
          <PatternThumbnail of={thumbnail} />
          <span class="seed-key">{key}</span>
          <span class="visually-hidden">{name}</span>
        </Button>
      ))}
    </>
  );
}

const context = computed(() => {
  if (session.status.value?.job) return "job";
  if (session.held.value) return "held";
  if (selection.value) return "selection";
  if (tool.value === "draw" && manyStates.value) return "palette";
  return tool.value === "select" ? "selecting" : null;
});

/** The controls of whatever is under way: a long jump, a pattern to place, a selection, or drawing in many states. */
export function ContextBar() {
  switch (context.value) {
    case "job":
      return <JobBar />;
    case "held":
      return (
        <div class="toolbar floating context" role="toolbar" aria-label="Placing">
          <span class="context-note">{clickOrTap()} to place</span>
          <ActionButtons names={["rotate", "mirror", "flip"]} />
          <IconButton icon={Check} label="Place" shortcut="Enter" onClick={placeHeld} />
          <ActionButton name="dismiss" />
        </div>
      );
    case "selection":
      return (
        <div class="toolbar floating context" role="toolbar" aria-label="Selection">
          <span class="context-note figures">{selectionSize}</span>
          <ActionButtons names={["copy", "cut", "paste", "rotate", "mirror", "flip", "fill", "erase", "dismiss"]} />
        </div>
      );
    case "selecting":
      return (
        <div class="toolbar floating context" role="toolbar" aria-label="Selection">
          <span class="context-note">Drag to select</span>
          <ActionButtons names={["selectAll", "paste"]} />
        </div>
      );
    case "palette":
      return <Palette />;
    default:
      return null;
  }
}

const selectionSize = computed(
  () => selection.value && `${brief(selection.value.width, 6)} × ${brief(selection.value.height, 6)}`,
);
const jobTarget = fromStatus((status) => status.job?.target, undefined);
const jobProgress = fromStatus((status) => status.job?.done, undefined);

function JobBar() {
  return (
    <div class="toolbar floating context job">
      <label>
        <span class="small">Going to generation {brief(jobTarget.value ?? "0", 12)}</span>
        {/* A fresh element is the only way back to a bar with no value, for HashLife's one great leap. */}
        <progress key={Boolean(jobProgress.value)} value={jobProgress.value || undefined} />
      </label>
      <Button icon={Square} onClick={() => session.send({ op: "pause" })}>
        Stop
      </Button>
    </div>
  );
}
