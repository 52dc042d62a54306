import { saveFile } from "../ui/files";
import { getJSON, postJSON, request } from "../ui/http";
import type * as go from "./messages.gen";

const ROOT = "/api/lab";

/** What each command takes. */
export interface Commands {
  adopt: go.Adopt;
  answer: go.Answer;
  breed: go.Breed;
  clone: go.Clone;
  closeStudy: go.CloseStudy;
  cutOpen: go.CutOpen;
  discard: go.Discard;
  graft: go.Graft;
  importDNA: go.ImportDNA;
  infect: go.Infect;
  keep: go.Keep;
  keepFragment: go.KeepFragment;
  keepVirus: go.KeepVirus;
  move: go.Move;
  mutate: go.Mutate;
  namePen: go.NamePen;
  recall: go.Recall;
  release: go.Release;
  removePen: go.RemovePen;
  rename: go.Rename;
  rewrite: go.Rewrite;
  setFreePlay: go.SetFreePlay;
  startStudy: go.StartStudy;
}

/** What each question takes, and what it gives. Questions change nothing. */
export interface Questions {
  brood: [go.BroodQuery, go.Brood];
  draft: [go.Letters, go.Draft];
  fit: [go.FitQuery, go.Judgement];
  letters: [go.CreatureQuery, go.Letters];
  map: [go.CreatureQuery, go.ChromosomeMap];
  prognosis: [go.Infect, go.Prognosis];
  report: [Record<string, never>, go.Report];
  splits: [go.SquareQuery, go.Split[]];
  square: [go.SquareQuery, go.Square];
  tally: [go.TallyQuery, go.Class[]];
  textbook: [go.TextbookQuery, go.Square];
  traits: [go.TallyQuery, go.TraitMenu];
}

/** Resolves to null if the lab is still at the revision given. */
export async function fetchState(revision: number | undefined): Promise<go.State | null> {
  const response = await request(revision === undefined ? ROOT : `${ROOT}?revision=${revision}`);
  const NO_CONTENT = 204;
  return response.status === NO_CONTENT ? null : response.json();
}

export const fetchReference = () => getJSON<go.Reference>(`${ROOT}/reference`);

export const fetchKey = (kind: string, secret: string) =>
  getJSON<go.Assignment>(`${ROOT}/key?${new URLSearchParams({ kind, secret })}`);

export function sendCommand<Name extends keyof Commands>(name: Name, command: Commands[Name], revision: number) {
  return postJSON<go.State>(`${ROOT}/do/${name}?revision=${revision}`, command);
}

export async function sendLab(file: File, revision: number): Promise<go.State> {
  return (await request(`${ROOT}/file?revision=${revision}`, { method: "POST", body: file })).json();
}

export function sendQuestion<Name extends keyof Questions>(name: Name, query: Questions[Name][0], signal: AbortSignal) {
  return postJSON<Questions[Name][1]>(`${ROOT}/ask/${name}`, query, signal);
}

/** Fetches first and saves second, so that a refusal is shown and never saved as the file. */
export async function download(kind: "file" | "dna" | "csv", query: string[][], name: string) {
  const response = await request(`${ROOT}/${kind}?${new URLSearchParams(query)}`);
  saveFile(name, await response.blob());
}
