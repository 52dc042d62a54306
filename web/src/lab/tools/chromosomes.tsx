import "./chromosomes.css";
import { inFull } from "../../ui/numbers";
import type { Region } from "../messages.gen";

export interface Mark {
  position: number;
  /** 0 or 1. */
  chromosome: number;
  colour: string;
}

const GENE_COLOURS: Record<string, string> = {
  leaf: "#8fe08a",
  furry: "#e0aa72",
  scaled: "#6fe0d0",
  red: "#ff8088",
  green: "#5ef08a",
  blue: "#7fb4ff",
  bright: "#fff3c4",
  dark: "#b0a4c8",
  eye: "#ffd166",
  wing: "#ffd166",
  tooth: "#ffd166",
  begin: "#ffffff",
  end: "#ffffff",
};
const SHAPE_COLOUR = "#97a9ba";

export function geneColour(gene: string): string {
  return GENE_COLOURS[gene] ?? SHAPE_COLOUR;
}

const HEIGHT = 10;
const TRACK_TOPS = [1, 5.5] as const;
const TRACK_HEIGHT = 3.5;

interface ChromosomesProps {
  /** What the marks stand for. */
  label: string;
  length: number;
  marks: Mark[];
  regions?: Region[];
  lit?: string;
  onPoint?: (part: string) => void;
  onPick?: (part: string) => void;
}

/** The two chromosomes, side by side and to scale. */
export function Chromosomes({ label, length, marks, regions = [], lit, onPoint, onPick }: ChromosomesProps) {
  return (
    <figure class="chromosomes">
      <svg
        viewBox={`0 0 ${length || 1} ${HEIGHT}`}
        preserveAspectRatio="none"
        role="img"
        aria-label={`Two chromosomes, with ${label}`}
      >
        {TRACK_TOPS.map((top) => (
          <rect key={top} class="track" y={top} width={length} height={TRACK_HEIGHT} />
        ))}
        {[...new Set(marks.map(({ colour }) => colour))].map((colour) => (
          <path
            key={colour}
            stroke={colour}
            d={marks
              .filter((mark) => mark.colour === colour)
              .map(tick)
              .join("")}
          />
        ))}
        {regions.flatMap(({ part, spans }) =>
          spans.map(({ start, end }) => (
            <rect
              key={start}
              class={part === lit ? "region lit" : "region"}
              x={start}
              width={end - start}
              height={HEIGHT}
              onPointerEnter={() => onPoint?.(part)}
              onPointerUp={() => onPick?.(part)}
            />
          )),
        )}
      </svg>
      <figcaption class="spread muted small figures">
        <span>0</span>
        <span>{inFull(length)} bases</span>
      </figcaption>
    </figure>
  );
}

function tick({ position, chromosome }: Mark): string {
  return `M${position} ${TRACK_TOPS[chromosome]}v${TRACK_HEIGHT}`;
}
