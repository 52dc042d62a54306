import "./board.css";
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { capitalised } from "../../ui/words";
import type { Hand } from "../hand";
import type { Link } from "../link";
import { Notices } from "../notices";
import { Painter } from "./painter";
import { followPointer } from "./pointer";
import type { View } from "./view";

/** With no more green cells than this, the board's edge glows red. */
const CRITICAL = 12;

interface BoardProps {
  link: Link;
  /** Left out when the run is only being watched. */
  hand?: Hand;
  onResize?: (width: number, height: number) => void;
  /** Shown over the foot of the board. */
  children?: ComponentChildren;
}

export function Board({ link, hand, onResize, children }: BoardProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const view = useSignal<View | null>(null);

  useLayoutEffect(() => {
    const element = canvas.current;
    if (!element) return;
    const measure = () => onResize?.(element.clientWidth, element.clientHeight);
    measure();
    const painter = new Painter(element, link, hand, (fitted) => {
      view.value = fitted;
      if (hand) hand.boardTurned.value = fitted.turned;
      queueMicrotask(measure);
    });
    const stopFollowing = hand && followPointer(element, hand, view);
    return () => {
      painter.stop();
      stopFollowing?.();
    };
  }, []);

  return (
    <div class="board">
      <canvas
        ref={canvas}
        role={hand ? "application" : "img"}
        tabIndex={hand ? 0 : undefined}
        aria-label={hand ? "Board. The arrow keys aim, and Enter stamps." : "Board"}
      />
      {view.value && (
        <Overlay view={view.value} link={link}>
          <Notices link={link} />
          {children}
        </Overlay>
      )}
      {view.value && hand && <Complaint view={view.value} hand={hand} />}
    </div>
  );
}

/** Lies exactly over the board's cells, and lets touches through. */
function Overlay({ view, link, children }: { view: View; link: Link; children: ComponentChildren }) {
  const [left, top, width, height] = view.whole.map((pixels) => pixels / view.density);
  const frame = link.frame.value;
  const critical = frame !== null && frame.green <= CRITICAL;
  return (
    <div class={critical ? "board-overlay board-critical" : "board-overlay"} style={{ left, top, width, height }}>
      {children}
    </div>
  );
}

/** Says why a stamp was refused, just above where it was aimed. */
function Complaint({ view, hand }: { view: View; hand: Hand }) {
  const complaint = hand.complaint.value;
  if (!complaint) return null;
  const [left, top, width] = view.rect(complaint.box);
  const place = { "--x": `${(left + width / 2) / view.density}px`, "--y": `${top / view.density}px` };
  return (
    <p class="complaint" role="alert" style={place}>
      <span>{capitalised(complaint.text)}</span>
    </p>
  );
}
