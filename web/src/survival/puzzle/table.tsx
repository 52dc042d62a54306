import "./table.css";
import { Check, Lightbulb, RotateCcw } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { Button } from "../../ui/button";
import { Board } from "../board/board";
import { Chip, Turners } from "../dock";
import { Picture } from "../picture";
import type { Attempt } from "./attempt";

interface Props {
  attempt: Attempt;
  heading?: ComponentChildren;
  /** More advice, on how to use the controls. */
  tip?: string;
  /** The buttons that end it. */
  children?: ComponentChildren;
}

/** A puzzle's advice, board and stamps, which the introduction shows too. */
export function Table({ attempt, heading, tip, children }: Props) {
  return (
    // In a dialog the focus must rest here and not on a button, which would take Enter for itself.
    <div class="table" tabIndex={-1} autofocus data-focus-first>
      <div class="table-words">
        {heading}
        <p class="muted">
          {attempt.puzzle.value?.advice} {tip}
        </p>
      </div>
      <Board link={attempt.link} hand={attempt.hand} />
      <div class="table-controls">
        <Progress attempt={attempt} />
        <Stamps attempt={attempt} />
        {children}
      </div>
    </div>
  );
}

function Progress({ attempt }: { attempt: Attempt }) {
  const [within, state, frame] = [attempt.puzzle.value?.within, attempt.state.value, attempt.link.frame.value];
  const progress = frame?.generation
    ? `Generation ${frame.generation} of ${within}`
    : `Leave no red after ${within} generations.`;
  return (
    <p class={`table-progress table-${state?.verdict ?? "open"}`} role="status">
      {attempt.won.value && <Check size={18} aria-hidden="true" />}
      {state?.verdict ? `${attempt.won.value ? "Solved!" : "Not yet."} ${state.reason}` : frame && progress}
    </p>
  );
}

function Stamps({ attempt }: { attempt: Attempt }) {
  const { link, hand } = attempt;
  const held = attempt.state.value?.hand ?? [];
  return (
    <section class="table-stamps" aria-label="Stamps">
      {link.run.value?.dock.map((pattern) => {
        const left = held.filter((id) => id === pattern.id).length;
        return (
          <Chip
            key={pattern.id}
            name={left > 1 ? `${pattern.name} ×${left}` : pattern.name}
            shortcut={String(held.indexOf(pattern.id) + 1)}
            description={`${hand.shapeOf(pattern).cells.length} cells`}
            pressed={left > 0 && hand.selected.value === pattern.id}
            charge={Math.min(left, 1)}
            ready={left > 0}
            onClick={() => left > 0 && hand.select(pattern)}
          >
            <Picture shape={hand.shapeOf(pattern)} />
          </Chip>
        );
      })}
      <Turners hand={hand} />
    </section>
  );
}

/** A hint is offered after a first failure. */
export function Retry({ attempt }: { attempt: Attempt }) {
  const failed = attempt.link.frame.value?.over && !attempt.won.value;
  return (
    <>
      {attempt.hasFailed.value && !attempt.won.value && attempt.hand.hints.value.length === 0 && (
        <Button icon={Lightbulb} onClick={() => attempt.showHint()}>
          Hint
        </Button>
      )}
      {attempt.begun.value && (
        <Button key="again" icon={RotateCcw} tone={failed ? "primary" : "plain"} onClick={() => attempt.restart()}>
          Again
        </Button>
      )}
    </>
  );
}
