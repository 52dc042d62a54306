import { openCross, STUDY_LITTER, sendTo, tallyLitters } from "../bench";
import type { Progress, Step } from "../messages.gen";
import { ToBench } from "./to-bench";

/** Opens a step's tool, with its creatures or litters in it. */
function follow({ tool, creatures: [first = 0, second = first] = [], litters }: Step) {
  if (litters) return tallyLitters(litters);
  if (tool !== "Breeder") return sendTo(tool, first);
  openCross({ a: first, b: second, size: STUDY_LITTER });
}

export function Steps({ progress: { steps, reached } }: { progress: Progress }) {
  return (
    <ol class="steps plain-list">
      {steps.map((step, index) => (
        <li
          key={step.title}
          class={index < reached ? "done" : undefined}
          aria-current={index === reached ? "step" : undefined}
        >
          <strong>{step.title}</strong>
          {index === reached && (
            <>
              <p class="small">{step.text}</p>
              <ToBench primary open={() => follow(step)}>
                Go to the {step.tool}
              </ToBench>
            </>
          )}
        </li>
      ))}
    </ol>
  );
}
