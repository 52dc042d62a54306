import { useMemo } from "preact/hooks";
import { percent } from "../../ui/numbers";
import { genotypesOf } from "./experiment";
import { curve, curveInWords, Graph, ISLAND_COLOURS, Keyed, standing } from "./graph";
import type { Shown } from "./population";

/** How far theory may be from a crowd with one allele left before the graph says why. */
const NOTICEABLE = 0.1;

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
  const nameOf = (island: number) => (islands.length > 1 ? `Island ${island + 1}` : "This crowd");
  const words = islands.map(({ lines }, island) => curveInWords(nameOf(island), lines[0], now)).join(" ");
  return (
    <Graph words={words} title="Frequency of A, by generation" settings={settings} now={now} curves={curves}>
      {islands.map(({ colour, lines, theory }, island) => (
        <p key={colour}>
          <Keyed colour={colour}>
            {nameOf(island)}: {percent(lines[0]?.[now] ?? 0)}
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
  const words = series.map(({ name, shares }) => curveInWords(name, shares, now)).join(" ");
  return (
    <Graph words={words} title={title} settings={experiment.settings} now={now} curves={curves}>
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
