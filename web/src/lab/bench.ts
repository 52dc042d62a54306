// What is on the bench in this tab. None of it is part of the saved lab.
import { batch, computed, signal } from "@preact/signals";
import { media } from "../ui/media";
import { stored } from "../ui/stored";
import { work } from "./api";
import type { Birth, Breed, Card, Experiment, StudyCard, Tool } from "./messages.gen";
import { setUp } from "./population/experiment";
import { cardOf, lab, onReplacement, perLab } from "./store";

type Pane = "pens" | "bench" | "guide";
type NotebookPage = "tally" | "punnett" | "pedigree" | "meiosis";

/** Whether the three panes fit side by side. */
export const wide = media("(min-width: 1000px)");
export const pane = signal<Pane>("bench");

export const tool = signal<Tool>("Breeder");
/** The creature in every tool that takes one. */
export const subject = signal(0);
export const firstParent = signal(0);
export const secondParent = signal(0);
export const litterSize = signal(1);
export const shownLitter = perLab(0);

export const autopsyStep = perLab<"cut" | "report" | "graft">("cut");

export const notebookPage = signal<NotebookPage>("tally");
export const shownBirth = perLab<Birth>({ litter: 0, young: 0 });
export const pooledLitters = perLab<number[]>([], "pooled");
export const talliedTraits = perLab<string[]>([], "traits");

// Work for a class leaves the player's own lab open at the page where it was.
type GuidePage = "orders" | "lessons";
export const guidePage = work ? signal<GuidePage>("lessons") : stored<GuidePage>("lab.guide", "orders");
export const shownStudy = work ? signal(0) : stored("lab.study", 0);
onReplacement(() => (shownStudy.value = 0));
export const study = computed(() => lab.value.studies.find(({ id }) => id === shownStudy.value));

/** The creature whose card is open. */
export const opened = perLab(0);

export function openTool(next: Tool) {
  batch(() => {
    // Otherwise a creature that was meant for the table would become a graft's host.
    autopsyStep.value = "cut";
    tool.value = next;
    pane.value = "bench";
  });
}

/** Takes the keyboard to the open tool, once the page has settled. */
export function focusTool() {
  requestAnimationFrame(() => document.querySelector<HTMLElement>(".tool")?.focus({ preventScroll: true }));
}

/** Puts a creature in a tool and shows it. In the Breeder, the parent that has waited longer makes way. */
export function sendTo(next: Tool, creature: number) {
  batch(() => {
    if (next === "Breeder") {
      if (cardOf(firstParent.value)) secondParent.value = firstParent.value;
      firstParent.value = creature;
    } else {
      subject.value = creature;
    }
    if (next === "Notebook") notebookPage.value = "pedigree";
    openTool(next);
  });
}

export function setUpCross(first: number, second: number, size = litterSize.value) {
  batch(() => {
    firstParent.value = first;
    secondParent.value = second;
    litterSize.value = size;
  });
}

/** Puts one of a hint's crosses in the Breeder. */
export function openCross({ a, b, size }: Breed) {
  setUpCross(a, b, size);
  openTool("Breeder");
}

/** Turns the Notebook to some litters. The traits are their lesson's, or stay if the cross is the one that was being counted. */
export function poolLitters(ids: number[]) {
  const { litters, studies } = lab.value;
  const [next, last] = [ids, pooledLitters.value].map(([first]) => litters.find(({ id }) => id === first));
  const sameCross = next && last?.parents.every(({ id }, index) => id === next.parents[index]?.id);
  batch(() => {
    pooledLitters.value = ids;
    if (!sameCross) talliedTraits.value = studies.find(({ id }) => id === next?.study)?.traits ?? [];
  });
}

export function tallyLitters(ids: number[]) {
  batch(() => {
    poolLitters(ids);
    notebookPage.value = "tally";
    openTool("Notebook");
  });
}

export function showMeiosis(birth: Birth) {
  batch(() => {
    shownBirth.value = birth;
    notebookPage.value = "meiosis";
    openTool("Notebook");
  });
}

export function openExperiment(experiment: Experiment) {
  setUp(experiment);
  openTool("Population");
}

/** Shows a study, and lays its creatures on the bench. */
export function takeUp({ id, subject: first, crosses: [cross], experiment }: StudyCard) {
  batch(() => {
    if (experiment) openExperiment(experiment);
    shownStudy.value = id;
    guidePage.value = "lessons";
    pane.value = "guide";
    if (!first) return;
    if (tool.value === "Population") tool.value = "Breeder";
    subject.value = first;
    shownLitter.value = 0;
    setUpCross(cross?.a ?? first, cross?.b ?? first, cross?.size ?? STUDY_LITTER);
  });
}

/** Enough young to tell 3:1 from none at all. */
export const STUDY_LITTER = 40;

/** How many more orders a tool needs. Creatures from lessons need no unlocking. */
export function owed(which: Tool, card?: Card): number {
  if (card?.study) return 0;
  return lab.value.tools.find((entry) => entry.tool === which)?.owed ?? 0;
}
