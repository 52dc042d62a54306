import { effect, type Signal, signal } from "@preact/signals";

/** A signal that this browser remembers. Where storage is forbidden, it lasts as long as the page. */
export function stored<T>(key: string, initial: T): Signal<T> {
  const name = `vivarium.${key}`;
  const value = signal(initial);
  try {
    const kept = localStorage.getItem(name);
    if (kept !== null) value.value = JSON.parse(kept);
  } catch {
    // Keep the initial value.
  }
  effect(() => {
    const text = JSON.stringify(value.value);
    try {
      localStorage.setItem(name, text);
    } catch {
      // Forbidden or full.
    }
  });
  return value;
}
