import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { Settings } from "../messages.gen";
import { counted, percent } from "../words";
import { genotypesOf } from "./experiment";
import type { Shown } from "./population";

const ISLAND_COLOURS = ["var(--info)", "var(--threat)"];
const TICK_STEPS = [1, 2, 5, 10, 20, 25, 50, 100];
const MOST_TICKS = 6;
/** How far theory may be from a crowd with one allele left before the graph says why. */
const NOTICEABLE = 0.1;

/** A path through one share for each generation. The graph is 100 high, and a generation is 1 wide. */
function curve(shares: number[] = []): string {
  return shares.map((share, at) => `${at ? "L" : "M"}${at} ${(100 - 100 * share).toFixed(1)}`).join("");
}

interface GraphProps {
  title: string;
  settings: Settings;
  now: number;
  /** Paths, which the graph uncovers as far as now. */
  curves: ComponentChildren;
  /** The key, which also says in words what the graph shows now. */
  children: ComponentChildren;
}

function Graph({ title, settings, now, curves, children }: GraphProps) {
  const { generations, islands, bottleneck } = settings;
  const step = TICK_STEPS.find((size) => generations / size <= MOST_TICKS) ?? generations;
  const ticks = Array.from({ length: Math.floor(generations / step) + 1 }, (_, index) => index * step);
  const changes = islands.flatMap(({ eras }) => eras.slice(1).map(({ from }) => `M${from} 0V100`));
  const along = (at: number) => `${(100 * at) / generations}%`;
  return (
    <figure class="graph" aria-label={title}>
      <h3>{title}</h3>
      <div class="graph-frame figures" aria-hidden="true">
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

function Keyed({ colour, dashes, children }: { colour: string; dashes?: string; children: ComponentChildren }) {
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
function standing(lines: number[][], now: number): string {
  const alive = lines.flatMap((line) => line[now] ?? []);
  const count = (frequency: number) => alive.filter((other) => other === frequency).length;
  const mean = alive.reduce((sum, frequency) => sum + frequency, 0) / alive.length;
  const dead = alive.length < lines.length ? `, ${lines.length - alive.length} died out` : "";
  return `${counted(lines.length, "line")}: ${count(1)} fixed, ${count(0)} lost${dead}, mean ${percent(mean)}`;
}

function lostByChance(crowd: number | undefined, theory: number | undefined): boolean {
  return (crowd === 0 || crowd === 1) && Math.abs((theory ?? crowd) - crowd) > NOTICEABLE;
}

export function AlleleGraph({ experiment: { settings }, run: { results }, now }: Shown & { now: number }) {
  const islands = results.counts.map((_, island) => ({
    colour: ISLAND_COLOURS[island] ?? "",
    lines: results.lines.map((line) => line[island] ?? []),
    theory: results.theory[island],
  }));
  const curves = useMemo(
    () =>
      islands.map(({ colour, lines: [crowd, ...others], theory }) => (
        <g key={colour} stroke={colour}>
          <path class="graph-others" d={others.map(curve).join("")} />
          <path d={curve(crowd)} />
          <path class="graph-theory" d={curve(theory)} />
        </g>
      )),
    [results],
  );
  return (
    <Graph title="Frequency of A, by generation" settings={settings} now={now} curves={curves}>
      {islands.map(({ colour, lines, theory }, island) => (
        <p key={colour}>
          <Keyed colour={colour}>
            {islands.length > 1 ? `Island ${island + 1}` : "This crowd"}: {percent(lines[0]?.[now] ?? 0)}
          </Keyed>
          {theory?.[now] !== undefined && (
            <Keyed colour="var(--text)" dashes="5 4">
              Theory: {percent(theory[now])}
            </Keyed>
          )}
          {lines.length > 1 && <span class="muted">{standing(lines, now)}</span>}
          {lostByChance(lines[0]?.[now], theory?.[now]) && (
            <span class="muted">
              This crowd has lost an allele. Theory is for an endless one, which chance cannot move.
            </span>
          )}
        </p>
      ))}
      {results.theory.length === 0 && (
        <p class="muted">
          These founders differ in more than a plain pair of alleles, so there is no simple theory to draw.
        </p>
      )}
    </Graph>
  );
}

export function GenotypeGraph({ experiment, run, island, now }: Shown & { island: number; now: number }) {
  const { counts } = run.results;
  const series = useMemo(
    () =>
      genotypesOf(run).map(({ name, colour, dashes }, index) => ({
        name,
        colour: `var(${colour})`,
        dashes,
        shares: counts[island]?.map(({ size, genotypes }) => (genotypes[index] ?? 0) / size) ?? [],
      })),
    [counts],
  );
  const curves = useMemo(
    () =>
      series.map(({ name, colour, dashes, shares }) => (
        <path key={name} d={curve(shares)} stroke={colour} stroke-dasharray={dashes} />
      )),
    [series],
  );
  const title = counts.length > 1 ? `Genotypes on island ${island + 1}` : "Genotypes in this crowd";
  return (
    <Graph title={title} settings={experiment.settings} now={now} curves={curves}>
      <p>
        {series.map(({ name, colour, dashes, shares }) => (
          <Keyed key={name} colour={colour} dashes={dashes}>
            {name} {percent(shares[now] ?? 0)}
          </Keyed>
        ))}
        <span class="muted">Mean fitness {counts[island]?.[now]?.fitness.toFixed(2)}</span>
      </p>
    </Graph>
  );
}
