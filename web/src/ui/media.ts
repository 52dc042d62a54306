import { type ReadonlySignal, signal } from "@preact/signals";

/** Follows a media query. */
export function media(query: string): ReadonlySignal<boolean> {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.addEventListener("change", () => {
    matches.value = list.matches;
  });
  return matches;
}

export const reducedMotion = media("(prefers-reduced-motion: reduce)");
export const touchScreen = media("(pointer: coarse)");
