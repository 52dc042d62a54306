// The experiment that the Population tool is set to, and how far it has been played.
import { batch, signal } from "@preact/signals";
import { stored } from "../../ui/stored";
import type { Era, Experiment, Island, Run, Settings } from "../messages.gen";

/** The first that a visitor sees: a few furry bunnies among bare ones, in the cold. */
const FIRST: Experiment = {
  stock: "fur",
  settings: {
    seed: 1,
    size: 80,
    generations: 40,
    lines: 20,
    islands: [{ start: 0.05, eras: [{ from: 0, habitat: "tundra", fitness: [] }] }],
    migration: 0,
    mutation: 0,
    backMutation: 0,
    selfing: 0,
    bottleneck: { from: 0, lasts: 0, size: 0 },
  },
};

export const experiment = stored("lab.experiment", FIRST, "tab");
export const generation = signal(0);
export const playing = signal(false);

export function setUp(next: Experiment = FIRST) {
  batch(() => {
    experiment.value = next;
    generation.value = 0;
    playing.value = false;
  });
}

export function changeSettings(changes: Partial<Settings>) {
  experiment.value = { ...experiment.value, settings: { ...experiment.value.settings, ...changes } };
}

export function changeIsland(number: number, changes: Partial<Island>) {
  const { islands } = experiment.value.settings;
  changeSettings({ islands: islands.map((island, index) => (index === number ? { ...island, ...changes } : island)) });
}

/** The generation on show, and the run's last, which comes early if the population dies out. */
export function momentOf({ crowds }: Run) {
  const last = (crowds[0]?.length ?? 1) - 1;
  return { now: Math.min(generation.value, last), last };
}

export function eraAt(island: Island | undefined, at: number): Era | undefined {
  return island?.eras.findLast(({ from }) => from <= at);
}

/** The genotypes in the order that they are counted, each with the token of its colour, and dashes to know it by without. */
export const GENOTYPES = [
  { name: "AA", colour: "--life", dashes: "none" },
  { name: "Aa", colour: "--warning", dashes: "7 4" },
  { name: "aa", colour: "--violet", dashes: "2 3" },
  { name: "AY", colour: "--info", dashes: "12 3" },
  { name: "aY", colour: "--threat", dashes: "8 3 2 3" },
] as const;

/** Those with two copies of the gene. The others are males, when it is on the X. */
export const PAIRED_GENOTYPES = GENOTYPES.slice(0, 3);

export function genotypesOf({ results }: Run) {
  return GENOTYPES.filter(({ name }) => results.genotypes.includes(name));
}
