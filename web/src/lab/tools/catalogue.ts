import {
  Binary,
  Copy,
  Dna,
  Heart,
  type LucideIcon,
  NotebookPen,
  Rabbit,
  Radiation,
  Scissors,
  Syringe,
} from "lucide-preact";
import type { Tool } from "../messages.gen";

interface Entry {
  tool: Tool;
  icon: LucideIcon;
  purpose: string;
}

export const TOOLS: readonly Entry[] = [
  {
    tool: "Breeder",
    icon: Heart,
    purpose: "Each parent gives one shuffled chromosome. Any two can mate, unless they are of one sex.",
  },
  {
    tool: "Notebook",
    icon: NotebookPen,
    purpose: "Count your litters, test a ratio, trace a family, and see meiosis.",
  },
  { tool: "Cloner", icon: Copy, purpose: "Makes an exact copy. Take one before you try anything rash." },
  { tool: "Mutator", icon: Radiation, purpose: "Changes a few letters at random. Most changes never show." },
  { tool: "Sequencer", icon: Dna, purpose: "Point at a gene to find its part, or at a part to find its genes." },
  {
    tool: "Autopsy",
    icon: Scissors,
    purpose: "Takes a creature apart for good. Keep a part's DNA, and graft it on another.",
  },
  { tool: "Retrovirus", icon: Syringe, purpose: "Replaces one sequence with another, wherever it is found." },
  { tool: "Digitalizer", icon: Binary, purpose: "Both chromosomes as text. Write whatever you like." },
  { tool: "Population", icon: Rabbit, purpose: "Breeds a whole crowd for many generations, and shows it evolve." },
];
