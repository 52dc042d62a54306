import "./board.css";
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { asSentence } from "../../ui/words";
import { Foresight } from "../foresight";
import type { Hand } from "../hand";
import type { Link } from "../link";
import { Notices } from "../notices";
import { signed } from "../words";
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
  const foresight = useMemo(() => new Foresight(link, hand), []);

  useLayoutEffect(() => {
    const element = canvas.current;
    if (!element) return;
    const measure = () => onResize?.(element.clientWidth, element.clientHeight);
    measure();
    const painter = new Painter(element, link, hand, foresight, (fitted) => {
      view.value = fitted;
      if (hand) hand.boardTurned.value = fitted.turned;
      queueMicrotask(measure);
    });
    const stopFollowing = hand && followPointer(element, hand, view);
    return () => {
      painter.stop();
      foresight.stop();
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
      {hand && <Spoken link={link} foresight={foresight} />}
    </div>
  );
}

/** Lies exactly over the board's cells, and lets touches through. */
function Overlay({ view, link, children }: { view: View; link: Link; children: ComponentChildren }) {
  const [left, top, width, height] = view.whole.map((pixels) => pixels / view.density);
  const frame = link.frame.value;
  const critical = frame !== null && !frame.attempt && frame.green <= CRITICAL;
  return (
    <div class={critical ? "board-overlay board-critical" : "board-overlay"} style={{ left, top, width, height }}>
      {children}
    </div>
  );
}

/** The ghost's forecast in words. In play it changes too fast to be read out. */
function Spoken({ link, foresight }: { link: Link; foresight: Foresight }) {
  const seen = link.playing.value ? null : foresight.seen.value;
  const { aim, gain = 0, won = [], lost = [], fight } = seen?.state === "fresh" ? seen.sight : {};
  const red = won.length - lost.length - gain;
  return (
    <p class="visually-hidden" aria-live="polite" data-testid="forecast">
      {aim && `${signed(gain)}: ${won.length} won, ${lost.length} lost${red === 0 ? "" : `, ${signed(red)} red`}.`}
      {aim && fight && ` ${fight.green.length} green against ${fight.red.length} red.`}
    </p>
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
      <span>{asSentence(complaint.text)}</span>
    </p>
  );
}
