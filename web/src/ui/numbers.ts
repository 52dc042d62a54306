const grouped = new Intl.NumberFormat("en-GB");

/** Writes a count as 1,234. One that may be too large for a number comes as its digits. */
export function inFull(count: number | bigint | string): string {
  return grouped.format(typeof count === "string" ? BigInt(count) : count);
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${inFull(count)} ${count === 1 ? one : many}`;
}

export function percent(share: number, places = 1): string {
  return `${Number((100 * share).toFixed(places))}%`;
}
