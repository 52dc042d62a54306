// The classes that this browser has links to, and requests about the one that is open.
import { computed, signal } from "@preact/signals";
import type { Board, Made, Naming } from "../class/messages.gen";
import { replaceAddress } from "../ui/history";
import { request } from "../ui/http";
import { TAUGHT_CLASSES } from "../ui/player";
import { pollNow } from "../ui/poll";
import { stored } from "../ui/stored";

export const BOARD_POLL_MS = 1000;

interface Known {
  id: string;
  name: string;
  secret: string;
}

export const known = stored<Known[]>(TAUGHT_CLASSES, []);
// A list that had missed a class made in another tab would be saved over it.
addEventListener("storage", ({ key, newValue }) => {
  if (key?.endsWith(`.${TAUGHT_CLASSES}`) && newValue) known.value = JSON.parse(newValue);
});
const openId = signal(new URLSearchParams(location.search).get("class"));
export const current = computed(() => known.value.find(({ id }) => id === openId.value));

/** The address names the class and never holds its secret, since the board is shown on a projector. */
export function open(id: string | null) {
  replaceAddress(id ? `/teach?class=${id}` : "/teach");
  openId.value = id;
}

export function forget(id: string) {
  known.value = known.value.filter((other) => other.id !== id);
}

export function remember({ class: { id, name }, secret }: Made) {
  known.value = [{ id, name, secret }, ...known.value.filter((other) => other.id !== id)];
}

export function privateLink(secret: string): string {
  return `${location.origin}/teach#${secret}`;
}

export function send(path: string, body?: unknown, secret = current.value?.secret ?? ""): Promise<Response> {
  const headers = { Authorization: `Bearer ${encodeURIComponent(secret)}` };
  return request(`/api/teach/${path}`, body ? { method: "POST", headers, body: JSON.stringify(body) } : { headers });
}

export async function read<T>(path: string): Promise<T> {
  return (await send(`class${path}`)).json();
}

export async function change<T>(path: string, body: unknown = {}): Promise<T> {
  const response = await send(`class${path}`, body);
  pollNow();
  return response.json();
}

/** Whether the open class has just been made, so that its teacher has yet to keep its link. */
export const isNew = signal(false);

/** Makes a class, or with "class/reuse" one that has the work of the open one, and opens it. */
export async function make(path: "classes" | "class/reuse", name: string) {
  const made: Made = await (await send(path, { name } satisfies Naming)).json();
  remember(made);
  isNew.value = true;
  open(made.class.id);
}

/** Opens the class whose private link brought the visitor, if one did. */
export async function followLink() {
  const secret = location.hash.slice(1);
  if (!secret) return;
  open(null);
  const board: Board = await (await send("class", undefined, secret)).json();
  remember({ class: board.class, secret });
  open(board.class.id);
}
