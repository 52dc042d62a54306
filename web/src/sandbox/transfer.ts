// Patterns in and out, as files and as links.
import { signal } from "@preact/signals";
import { chooseFile, saveFile } from "../ui/files";
import { toast } from "../ui/toast";
import type { Notice, Transferred } from "./messages.gen";
import { noteAttempt, offer, showError } from "./notices";
import { type Ask, MissingTable } from "./requests";
import { session } from "./session";
import { closeDialog } from "./state";

const LINK_PREFIX = "#p=";
export const PASTED = "the pasted text";
const LONGEST_LINK = 4000; // characters; chat and mail programs cut longer ones
const LONGEST_COPY = 16 << 20; // bytes of text to put on the system's clipboard

/** What to export: the world, the selected cells, or what was last copied. */
export type Part = "world" | "selection" | "clipboard";

/** What must be answered before a file can be opened. */
export type Need =
  | { name: string; members: string[]; choose: (member: string) => Promise<void> }
  | { name: string; table: string; retry: () => Promise<void> };

export const need = signal<Need | null>(null);

/** Sends a file, and passes on what it replaced. If more is needed first, that is asked for, and the rest waits. */
async function upload(content: Blob, ask: Ask & { name: string }, then?: (replaced: Notice) => void) {
  const succeeded = noteAttempt();
  const { name } = ask;
  let answer: Transferred;
  try {
    ({ answer } = await session.ask<Transferred>(ask, content));
  } catch (error) {
    if (!(error instanceof MissingTable)) throw error;
    closeDialog();
    need.value = { name, table: error.table, retry: () => upload(content, ask, then) };
    return;
  }
  if (answer.members) {
    closeDialog();
    need.value = { name, members: answer.members, choose: (member) => upload(content, { ...ask, member }, then) };
    return;
  }
  await session.attempt({ op: "nothing" }); // a frame from before it would withdraw the offer to undo it
  succeeded();
  if (ask.kind !== "table") need.value = null;
  for (const warning of answer.warnings ?? []) toast(warning, { tone: "warning" });
  if (answer.replaced) then?.(answer.replaced);
}

/** Replaces the world with a pattern, and offers the last one back. */
export function open(content: Blob, name: string): Promise<void> {
  return upload(content, { kind: "open", name }, (replaced) => session.tell(replaced, "info"));
}

export function wantsTable(): boolean {
  return need.value !== null && "table" in need.value;
}

/** Takes a rule table for the pattern that is waiting for one, and tries that again. */
export async function supplyTable(content: Blob, name: string) {
  const waiting = need.value;
  await upload(content, { kind: "table", name });
  if (!waiting || !("table" in waiting)) return;
  await waiting.retry();
  if (need.value && "table" in need.value && need.value.table === waiting.table) {
    throw new Error(`That is another rule's table. This pattern needs ${waiting.table}.`);
  }
}

/** Opens a pattern with the rule tables that came with it. A table alone becomes the world's rule. */
export async function openFiles(files: File[]) {
  const isTable = ({ name }: File) => /\.(rule|table|tree)$/i.test(name);
  const chosen = files.find((file) => !isTable(file)) ?? files[0];
  if (!chosen) return;
  for (const file of files)
    if (isTable(file) && file !== chosen) await upload(file, { kind: "table", name: file.name });
  await (wantsTable() && isTable(chosen) ? supplyTable : open)(chosen, chosen.name);
}

export async function openFile() {
  const file = await chooseFile();
  if (file) await open(file, file.name);
}

/** Makes a pattern a ghost, to be placed in the present world. */
export function pickUp(text: string): Promise<void> {
  return upload(new Blob([text]), { kind: "hold", name: PASTED });
}

export function openPasted(text: string): Promise<void> {
  return upload(new Blob([text]), { kind: "open", name: PASTED }, ({ text: what, undo }) => {
    if (!undo) return;
    const run = () => {
      session
        .attempt({ op: "undo", number: undo })
        .then(() => pickUp(text))
        .catch(showError);
    };
    offer(what, undo, { action: { label: "Add it to the last world instead", run } });
  });
}

export async function exportedRLE(part: Part): Promise<Blob> {
  return (await session.ask({ kind: "export", format: "rle", part, most: LONGEST_COPY })).file;
}

export async function download(format: string, part: Part, frames?: string) {
  const { file, answer } = await session.ask<Transferred>({ kind: "export", format, part, frames });
  const name = session.status.value?.name.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "");
  saveFile(`${name?.toLowerCase() || "pattern"}.${format}`, file);
  for (const warning of answer.warnings ?? []) toast(`Saved, but ${warning}.`, { tone: "warning" });
}

export async function shareLink(part: Part): Promise<string> {
  const tooLarge = new Error("This pattern is too large for a link. Save it as a file instead.");
  const file = await exportedRLE(part);
  const zipped = await new Response(file.stream().pipeThrough(new CompressionStream("gzip"))).arrayBuffer();
  if ((zipped.byteLength * 4) / 3 > LONGEST_LINK) throw tooLarge;
  const base64 = btoa(String.fromCharCode(...new Uint8Array(zipped)));
  const urlSafe = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `${location.origin}${location.pathname}${LINK_PREFIX}${urlSafe}`;
}

export function isLink(text: string): boolean {
  return /^\s*https?:\S+\s*$/.test(text) && text.includes(LINK_PREFIX);
}

export async function openLink(link: string) {
  const urlSafe = link.slice(link.indexOf(LINK_PREFIX) + LINK_PREFIX.length);
  try {
    const bytes = atob(urlSafe.replaceAll("-", "+").replaceAll("_", "/"));
    await open(new Blob([Uint8Array.from(bytes, (letter) => letter.charCodeAt(0))]), "the link");
  } catch (error) {
    throw error instanceof DOMException ? new Error("This link is damaged. Was all of it copied?") : error;
  }
}
