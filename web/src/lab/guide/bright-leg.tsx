import { Button } from "../../ui/button";
import { openTool, STUDY_LITTER, sendTo, setUpCross, tallyLitters } from "../bench";
import type { Progress, StudyCard } from "../messages.gen";

const STEPS = ["Mutate until the leg is brighter", "Clone the mutant", "Cross it with its clone", "Count, and decide"];

function stepReached({ brighter, clone, young, needed }: Progress): number {
  if (young >= needed) return 3;
  if (clone) return 2;
  return brighter ? 1 : 0;
}

export function nextStep(progress: Progress): string {
  return STEPS[stepReached(progress)] ?? "";
}

export function BrightLegSteps({ study, progress }: { study: StudyCard; progress: Progress }) {
  const reached = stepReached(progress);
  const cross = () => {
    setUpCross(study.subject, progress.clone, STUDY_LITTER);
    openTool("Breeder");
  };
  const step = [
    {
      text: "Most doses do nothing that you can see. Keep pressing.",
      tool: "Mutator",
      go: () => sendTo("Mutator", study.subject),
    },
    {
      text: "It worked. But was dark lost, or bright gained?",
      tool: "Cloner",
      go: () => sendTo("Cloner", study.subject),
    },
    { text: `You need ${progress.needed} young or more, and have ${progress.young}.`, tool: "Breeder", go: cross },
    { text: study.hint, tool: "Notebook", go: () => tallyLitters(progress.litters) },
  ][reached];

  return (
    <ol class="steps plain-list">
      {STEPS.map((title, index) => (
        <li
          key={title}
          class={index < reached ? "done" : undefined}
          aria-current={index === reached ? "step" : undefined}
        >
          <strong>{title}</strong>
          {index === reached && step && (
            <>
              <p class="small">{step.text}</p>
              <Button tone="primary" onClick={step.go}>
                Go to the {step.tool}
              </Button>
            </>
          )}
        </li>
      ))}
    </ol>
  );
}
