import "./dock.css";
import { FlipHorizontal2, Lock, LockOpen, type LucideIcon, RotateCw } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { Frame } from "./frame";
import type { Game } from "./game";
import type { Hand } from "./hand";
import { Meter } from "./hud";
import type { DockPattern } from "./messages.gen";
import { Picture } from "./picture";

interface ChipProps {
  name: string;
  shortcut: string;
  /** What a sighted player gathers from the picture and the bar. */
  description: string;
  pressed: boolean;
  /** How charged it is, from 0 to 1. */
  charge: number;
  ready: boolean;
  /** Until it is ready, at the present speed. */
  seconds?: number;
  onClick: () => void;
  children: ComponentChildren;
}

export function Chip({
  name,
  shortcut,
  description,
  pressed,
  charge,
  ready,
  seconds = 0,
  onClick,
  children,
}: ChipProps) {
  return (
    <button
      type="button"
      class={ready ? "chip chip-ready" : "chip"}
      aria-label={name}
      aria-pressed={pressed}
      aria-keyshortcuts={shortcut}
      title={description}
      onClick={onClick}
    >
      <span class="chip-key when-wide" data-key={shortcut} />
      <span class="chip-face">{children}</span>
      {seconds > 0 && <span class="chip-wait figures" data-wait={`${seconds}s`} />}
      {name}
      <Meter share={charge} />
    </button>
  );
}

function PatternChip({
  hand,
  pattern,
  index,
  frame,
}: {
  hand: Hand;
  pattern: DockPattern;
  index: number;
  frame: Frame;
}) {
  const shape = hand.shapeOf(pattern);
  const pressed = hand.selected.value === pattern.id;
  const cooldown = frame.cooldowns[index] ?? 0;
  const shared = { name: pattern.name, shortcut: String(index + 1), pressed };
  if (frame.locked?.includes(pattern.id)) {
    const charge = Math.min(1, frame.resources / pattern.price);
    const description = `Locked: costs ${pattern.price} converted cells, and you have ${frame.resources}`;
    return (
      <Chip
        {...shared}
        description={description}
        charge={charge}
        ready={charge === 1}
        onClick={() => hand.select(pattern)}
      >
        {charge === 1 ? <LockOpen size={14} aria-hidden="true" /> : <Lock size={12} aria-hidden="true" />}
        <span class="figures">{pattern.price}</span>
      </Chip>
    );
  }
  const wait = cooldown > 0 ? "recharging" : "ready";
  return (
    <Chip
      {...shared}
      description={`${shape.cells.length} cells, once in ${pattern.cooldown} generations: ${wait}`}
      charge={1 - cooldown / pattern.cooldown}
      ready={cooldown === 0}
      seconds={Math.ceil(cooldown / frame.speed)}
      onClick={() => hand.select(pressed ? null : pattern)}
    >
      <Picture shape={shape} />
    </Chip>
  );
}

interface ToolProps {
  icon: LucideIcon;
  name: string;
  shortcut: string;
  disabled: boolean;
  onClick: () => void;
}

function Tool({ icon: Icon, name, shortcut, ...button }: ToolProps) {
  return (
    <button type="button" class="chip chip-tool" aria-label={name} aria-keyshortcuts={shortcut} {...button}>
      <span class="chip-key when-wide" data-key={shortcut} />
      <span class="chip-face">
        <Icon size={18} aria-hidden="true" />
      </span>
      {name}
    </button>
  );
}

export function Turners({ hand }: { hand: Hand }) {
  const single = hand.selected.value === null;
  return (
    <>
      <Tool icon={RotateCw} name="Rotate" shortcut="Z" disabled={single} onClick={() => hand.turn(1)} />
      <Tool icon={FlipHorizontal2} name="Flip" shortcut="X" disabled={single} onClick={() => hand.flip()} />
    </>
  );
}

export function Dock({ game: { link, hand } }: { game: Game }) {
  const [run, frame] = [link.run.value, link.frame.value];
  if (!run || !frame) return <div class="dock" />;
  const single = hand.selected.value === null;
  return (
    <section class="dock" aria-label="Patterns">
      {run.dock.map((pattern, index) => (
        <PatternChip key={pattern.id} hand={hand} pattern={pattern} index={index} frame={frame} />
      ))}
      <Chip
        name="Cell"
        shortcut="0"
        description={`Adds or removes one cell: ${frame.spareCells} in store`}
        pressed={single}
        charge={frame.spareCells / Math.max(1, run.cellStore)}
        ready={frame.spareCells > 0}
        onClick={() => hand.select(null)}
      >
        <span class="chip-cell" />
        <span class="figures" data-testid="spare-cells">
          {frame.spareCells}
        </span>
      </Chip>
      <Turners hand={hand} />
    </section>
  );
}
