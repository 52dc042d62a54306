import { saveFile } from "../ui/files";
import { getJSON, postJSON, request } from "../ui/http";
import type { Commands, Questions } from "./endpoints.gen";
import type * as go from "./messages.gen";

const ROOT = "/api/lab";

/** The task that this page is about, if it shows work for a class and not the player's own lab. */
export const work = new URLSearchParams(location.search).get("work");

function address(path: string, query: string[][] = []): string {
  const search = String(new URLSearchParams(work ? [...query, ["work", work]] : query));
  return ROOT + path + (search && `?${search}`);
}

const shown = (revision?: number) => (revision === undefined ? [] : [["revision", String(revision)]]);

/** Resolves to null if the lab is still at the revision given. */
export async function fetchState(revision: number | undefined): Promise<go.State | null> {
  const response = await request(address("", shown(revision)));
  const NO_CONTENT = 204;
  return response.status === NO_CONTENT ? null : response.json();
}

export const fetchReference = () => getJSON<go.Reference>(`${ROOT}/reference`);

export const fetchKey = (kind: string, secret: string) =>
  getJSON<go.Assignment>(`${ROOT}/key?${new URLSearchParams({ kind, secret })}`);

export function sendCommand<Name extends keyof Commands>(
  name: Name,
  command: Commands[Name]["takes"],
  revision: number,
) {
  return postJSON<Commands[Name]["gives"]>(address(`/do/${name}`, shown(revision)), command);
}

export async function sendLab(file: File, revision: number): Promise<go.State> {
  return (await request(address("/file", shown(revision)), { method: "POST", body: file })).json();
}

const lastAsked = new Map<keyof Questions, Promise<unknown>>();

/**
 * Questions of one name go one at a time, and one that is no longer wanted by its turn is never sent.
 * Aborting a request would not do: it keeps its place among the few that the server allows a player.
 */
export function sendQuestion<Name extends keyof Questions>(
  name: Name,
  query: Questions[Name]["takes"],
  unwanted: AbortSignal,
) {
  const send = () => {
    unwanted.throwIfAborted();
    return postJSON<Questions[Name]["gives"]>(address(`/ask/${name}`), query);
  };
  const answer = (lastAsked.get(name) ?? Promise.resolve()).then(send, send);
  lastAsked.set(name, answer);
  return answer;
}

/** Asks a question whose answer is wanted whatever happens next. */
export function askServer<Name extends keyof Questions>(name: Name, query: Questions[Name]["takes"]) {
  return sendQuestion(name, query, new AbortController().signal);
}

/** Fetches first and saves second, so that a refusal is shown and never saved as the file. */
export async function download(kind: "file" | "dna" | "csv", query: string[][], name: string) {
  const response = await request(address(`/${kind}`, query));
  saveFile(name, await response.blob());
}
