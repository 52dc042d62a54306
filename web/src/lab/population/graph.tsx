import "./graph.css";
import type { ComponentChildren } from "preact";
import { counted, percent } from "../../ui/numbers";
import type { Settings } from "../messages.gen";

export const ISLAND_COLOURS = ["var(--info)", "var(--threat)"];
const TICK_STEPS = [1, 2, 5, 10, 20, 25, 50, 100];
const MOST_TICKS = 6;

/** A path through one share for each generation. The graph is 100 high, and a generation is 1 wide. */
export function curve(shares: number[] = []): string {
  return shares.map((share, at) => `${at ? "L" : "M"}${at} ${(100 - 100 * share).toFixed(1)}`).join("");
}

const STAGES = [0, 0.25, 0.5, 0.75, 1];

/** A curve in words, as far as now. */
export function curveInWords(name: string, shares: number[] = [], now = shares.length): string {
  const last = Math.min(now, shares.length - 1);
  const stages = new Set(STAGES.map((stage) => Math.round(stage * last)));
  return `${name}: ${[...stages].map((at) => `${percent(shares[at] ?? 0)} in generation ${at}`).join(", ")}.`;
}

interface GraphProps {
  title: string;
  settings: Settings;
  now: number;
  /** Paths, which the graph uncovers as far as now. */
  curves: ComponentChildren;
  /** The course that the curves take, for those who cannot see them. */
  words: string;
  /** The key, which also says in words what the graph shows now. */
  children: ComponentChildren;
}

export function Graph({ title, settings, now, curves, words, children }: GraphProps) {
  const { generations, islands, bottleneck } = settings;
  const step = TICK_STEPS.find((size) => generations / size <= MOST_TICKS) ?? generations;
  const ticks = Array.from({ length: Math.floor(generations / step) + 1 }, (_, index) => index * step);
  const changes = islands.flatMap(({ eras }) => eras.slice(1).map(({ from }) => `M${from} 0V100`));
  const along = (at: number) => `${(100 * at) / generations}%`;
  return (
    <figure class="graph" aria-label={title}>
      <h3>{title}</h3>
      <div class="graph-frame figures" role="img" aria-label={words}>
        <div class="graph-shares">
          <span>100%</span>
          <span>50%</span>
          <span>0</span>
        </div>
        <div class="graph-plot">
          <svg viewBox={`0 -2 ${generations} 104`} preserveAspectRatio="none" aria-hidden="true">
            <rect class="graph-bottleneck" x={bottleneck.from} width={bottleneck.lasts} height="100" />
            <path class="graph-change" d={changes.join("")} />
            {curves}
          </svg>
          {/* Sliding a cover costs nothing, where drawing a hundred lines again would. */}
          <div class="graph-future" style={{ translate: along(now) }} />
        </div>
        <div class="graph-generations">
          {ticks.map((tick) => (
            <span key={tick} style={{ left: along(tick) }}>
              {tick}
            </span>
          ))}
        </div>
      </div>
      <figcaption class="small figures">{children}</figcaption>
    </figure>
  );
}

export function Keyed({ colour, dashes, children }: { colour: string; dashes?: string; children: ComponentChildren }) {
  return (
    <span>
      <svg width="20" height="8" aria-hidden="true">
        <path d="M0 4H20" stroke={colour} stroke-width="2.5" stroke-dasharray={dashes} />
      </svg>{" "}
      {children}
    </span>
  );
}

/** How the lines of one island stand, in words. */
export function standing(lines: number[][], now: number): string {
  const alive = lines.flatMap((line) => line[now] ?? []);
  const count = (frequency: number) => alive.filter((other) => other === frequency).length;
  const mean = alive.reduce((sum, frequency) => sum + frequency, 0) / alive.length;
  const dead = alive.length < lines.length ? `, ${lines.length - alive.length} died out` : "";
  return `${counted(lines.length, "line")}: ${count(1)} fixed, ${count(0)} lost${dead}, mean ${percent(mean)}`;
}
