import type { Graph as Drawn } from "../class/messages.gen";
import { curve, curveInWords, Graph, ISLAND_COLOURS, Keyed, standing } from "../lab/population/graph";
import { counted } from "../ui/numbers";

/** The golden angle gives any number of pupils colours that lie far apart. */
const HUE_STEP = 137.5;

/** Pupils' runs of one experiment, on one graph. */
export function Lines({ graph: { settings, theory, lines } }: { graph: Drawn }) {
  const { generations, islands } = settings;
  const colourOf = (pupil: number, island: number) =>
    islands.length > 1 ? ISLAND_COLOURS[island] : `hsl(${150 + HUE_STEP * pupil} 80% 68%)`;
  const curves = (
    <>
      {lines.map(({ pupil, line }, number) =>
        line.map((shares, island) => (
          <path key={`${pupil} ${island}`} class="pupil-line" d={curve(shares)} stroke={colourOf(number, island)}>
            <title>{pupil}</title>
          </path>
        )),
      )}
      <path class="graph-theory" d={theory.map(curve).join("")} />
    </>
  );
  const finished = lines.filter(({ line }) => line[0]?.length === generations + 1);
  const words = lines
    .flatMap(({ pupil, line }) =>
      line.map((shares, island) => curveInWords(line.length > 1 ? `${pupil}, island ${island + 1}` : pupil, shares)),
    )
    .join(" ");
  return (
    <div class="class-lines">
      <h2 class="visually-hidden">The pupils' runs</h2>
      <Graph
        title="Frequency of A, by generation"
        settings={settings}
        now={generations}
        curves={curves}
        words={words || "No lines yet."}
      >
        <p>
          {lines.length === 0
            ? "A pupil's line grows here as they play the run."
            : `${counted(lines.length, "pupil")}.`}
          {finished.length > 0 &&
            islands.map((_, island) => (
              <Keyed key={island} colour={colourOf(0, island) ?? ""}>
                {islands.length > 1 ? `Island ${island + 1}` : "At the end"},{" "}
                {standing(
                  finished.map(({ line }) => line[island] ?? []),
                  generations,
                )}
              </Keyed>
            ))}
          {theory.length > 0 && (
            <Keyed colour="var(--text)" dashes="5 4">
              Theory
            </Keyed>
          )}
        </p>
      </Graph>
    </div>
  );
}
