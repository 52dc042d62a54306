// Who this browser is, on a public server.
import { postJSON } from "./http";

/** Where the teacher's page remembers the links to classes. */
export const TAUGHT_CLASSES = "classes";
const TAUGHT_KEY = `vivarium.${TAUGHT_CLASSES}`;

/** Storage may be forbidden, and there is then nothing in it. */
function withStorage<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

function startAfresh(address: string) {
  withStorage(() => sessionStorage.clear());
  location.replace(address);
}

function forgetPlayer(keepClasses: boolean) {
  withStorage(() => {
    const classes = localStorage.getItem(TAUGHT_KEY);
    localStorage.setItem("vivarium.leaving", ""); // other tabs hear of a clearing only if there was something to clear
    localStorage.clear();
    if (classes && keepClasses) localStorage.setItem(TAUGHT_KEY, classes);
  });
}

/** Keeps this tab from showing the last player's things once another tab has changed the player. */
export function watchForLeaving() {
  addEventListener("storage", ({ key }) => key === null && startAfresh("/"));
}

export function teachesHere(): boolean {
  return (withStorage(() => localStorage.getItem(TAUGHT_KEY)) ?? "[]") !== "[]";
}

/** Makes this browser a newcomer again. The player's things stay on the server. */
export async function leave(destination: string) {
  await postJSON("/api/me/leave", {});
  forgetPlayer(false);
  startAfresh(destination);
}

/** Makes this browser the player whose personal code it is. */
export async function comeBack(code: string) {
  await postJSON("/api/me/return", { code });
  forgetPlayer(true);
  startAfresh(location.pathname);
}
