import "./workbench.css";
import { Lock } from "lucide-preact";
import type { FunctionComponent } from "preact";
import { useEffect } from "preact/hooks";
import { openTool, owed, sendTo, subject, tool } from "../bench";
import { useDropTarget } from "../drag";
import type { Tool } from "../messages.gen";
import { Notebook } from "../notebook/notebook";
import { Population } from "../population/population";
import { cardOf } from "../store";
import { Autopsy } from "./autopsy";
import { Breeder } from "./breeder";
import { TOOLS } from "./catalogue";
import { Cloner } from "./cloner";
import { Digitalizer } from "./digitalizer";
import { Mutator } from "./mutator";
import { Retrovirus } from "./retrovirus";
import { Sequencer } from "./sequencer";

const PANELS: Record<Tool, FunctionComponent> = {
  Breeder,
  Notebook,
  Cloner,
  Mutator,
  Sequencer,
  Autopsy,
  Retrovirus,
  Digitalizer,
  Population,
};

export function ToolRack() {
  // On a small phone that lies on its side, the rack scrolls.
  useEffect(() => {
    document.querySelector('.rack [aria-pressed="true"]')?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [tool.value]);
  return (
    <nav class="rack" aria-label="Tools">
      {TOOLS.map((entry) => (
        <ToolButton key={entry.tool} entry={entry} />
      ))}
    </nav>
  );
}

function ToolButton({ entry }: { entry: (typeof TOOLS)[number] }) {
  const drop = useDropTarget((creature) => sendTo(entry.tool, creature));
  const locked = owed(entry.tool, cardOf(subject.value)) > 0;
  return (
    <button
      type="button"
      class={locked ? "rack-tool locked" : "rack-tool"}
      aria-pressed={tool.value === entry.tool}
      onClick={() => openTool(entry.tool)}
      {...drop}
    >
      <entry.icon size={22} aria-hidden="true" />
      {entry.tool}
      {locked && <Lock class="rack-lock" size={12} role="img" aria-label="(locked)" />}
    </button>
  );
}

export function ToolPanel() {
  const Panel = PANELS[tool.value];
  return (
    <section key={tool.value} class="tool" aria-label={tool.value} tabIndex={-1} data-focus-first>
      <header>
        <h2>{tool.value}</h2>
        <p class="muted">{TOOLS.find((entry) => entry.tool === tool.value)?.purpose}</p>
      </header>
      <Panel />
    </section>
  );
}
