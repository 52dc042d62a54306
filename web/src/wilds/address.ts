import { signal } from "@preact/signals";
import { replaceAddress } from "../ui/history";
import type { Place } from "./messages.gen";
import { ATMOSPHERES } from "./paint/atmosphere";

interface Departure {
  creature: string;
  /** Tells the server a reconnection from a new start. */
  trip: string;
}

export interface Roam extends Departure {
  place: Place;
  seed: string;
}

export interface Try extends Departure {
  expedition: string;
}

/** One trip. It is kept in the page's address, so that a reload carries on. */
export type Outing = Roam | Try;

interface Address {
  creature: string;
  /** The one whose bench is open, and whose pen the creature is in. */
  expedition: string;
  /** The camp's. */
  tab: string;
  outing?: Outing;
}

const SEEDS = 100_000;

function isPlace(name: string): name is Place {
  return Object.hasOwn(ATMOSPHERES, name);
}

function read(): Address {
  const query = new URLSearchParams(location.search);
  const get = (name: string) => query.get(name) ?? "";
  const [creature, expedition, place, trip] = [get("creature"), get("expedition"), get("place"), get("trip")];
  const at = { creature, expedition, tab: get("tab") };
  if (creature && expedition && trip) return { ...at, outing: { creature, expedition, trip } };
  if (!creature || !isPlace(place)) return at;
  return { ...at, outing: { creature, place, seed: query.get("seed") ?? "1", trip } };
}

export const address = signal(read());

function go(query: Record<string, string>) {
  replaceAddress(`/wilds?${new URLSearchParams(query)}`);
  address.value = read();
}

const newTrip = () => Date.now().toString(36);

export function randomSeed(): string {
  return String(Math.floor(Math.random() * SEEDS));
}

/** Goes to the camp, with a creature chosen. */
export function goToCamp(creature: string) {
  go({ creature });
}

export function goToTab(tab: string) {
  go({ tab });
}

export function goToBench(expedition: string, creature: number | string = 0) {
  go({ expedition, creature: String(creature) });
}

/** Goes back to where a trip set out from. */
export function goHome(outing: Outing) {
  if ("expedition" in outing) goToBench(outing.expedition, outing.creature);
  else goToCamp(outing.creature);
}

export function setOut(creature: string, place: Place, seed = randomSeed()) {
  go({ creature, place, seed, trip: newTrip() });
}

export function setOutOn(expedition: string, creature: number | string) {
  go({ expedition, creature: String(creature), trip: newTrip() });
}
