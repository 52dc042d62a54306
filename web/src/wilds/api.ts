export function benchPath(expedition: string): string {
  return `/api/wilds/expeditions/${encodeURIComponent(expedition)}`;
}

/** Of a creature in an expedition's pen, or without one in the lab. */
export function creaturePath(creature: number | string, expedition?: string): string {
  return `${expedition ? benchPath(expedition) : "/api/wilds"}/creatures/${encodeURIComponent(creature)}`;
}
