const SEEDS = 1_000_000;

/** A seed that is short enough to read out to a class. */
export function newSeed(): number {
  return Math.floor(Math.random() * SEEDS);
}
