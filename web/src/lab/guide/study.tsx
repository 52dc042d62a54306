import { ArrowLeft, Link } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { Button, IconButton } from "../../ui/button";
import { ask } from "../../ui/dialog";
import { Refusal } from "../../ui/form";
import { copyLink } from "../../ui/link-field";
import { openCross, openExperiment, openTool, shownStudy } from "../bench";
import { useAction } from "../hooks";
import { problemLink } from "../links";
import type { Breed, Mark, StudyCard } from "../messages.gen";
import { act, cardOf, perLab } from "../store";
import { Answers } from "./answers";
import { Family } from "./family";
import { KeyView } from "./key";
import { Steps } from "./steps";
import { ToBench } from "./to-bench";

const hintShownFor = perLab(0);

function whatGoes({ key, subject }: StudyCard): string {
  if (!subject) return "Your answers go. You can start it again from the beginning.";
  return key
    ? "Its pen and its litters go. Creatures that you have moved to another pen stay."
    : "Its creatures and its litters go. You can start it again from the beginning.";
}

async function putAway(study: StudyCard) {
  const { id, title } = study;
  const text = whatGoes(study);
  if (await ask({ title: `Put away ${title}?`, text, action: "Put away", danger: true })) {
    await act("closeStudy", { study: id });
  }
}

export function Study({ study }: { study: StudyCard }) {
  const { run, error } = useAction();
  return (
    <>
      <div class="study-head">
        <IconButton icon={ArrowLeft} label="All lessons" onClick={() => (shownStudy.value = 0)} />
        <h2 data-focus-first={study.key ? undefined : ""}>{study.title}</h2>
      </div>
      <StudyBody study={study}>
        <Answers study={study} handIn={(answers) => act("answer", { study: study.id, answers })}>
          You have one try.{study.subject > 0 && " The DNA is sealed until then."}
        </Answers>
      </StudyBody>
      <div class="row">
        <Button tone="quiet" icon={Link} onClick={() => run(() => copyLink(problemLink(study.kind, study.seed)))}>
          Copy link
        </Button>
        <Button tone="quiet" onClick={() => run(() => putAway(study))}>
          Put away
        </Button>
      </div>
      <Refusal>{error}</Refusal>
    </>
  );
}

interface BodyProps {
  study: StudyCard;
  /** What stands where the questions are asked. */
  children: ComponentChildren;
}

export function StudyBody({ study, children }: BodyProps) {
  const { family, experiment } = study;
  return (
    <>
      <p>{study.story}</p>
      {family && <Family family={family} />}
      {experiment && <ToBench open={() => openExperiment(experiment)}>Set up this run</ToBench>}
      {study.key ? <Verdict study={study} /> : <Work study={study}>{children}</Work>}
    </>
  );
}

function verdictOn(marks: Mark[]): string {
  const right = marks.filter((mark) => mark.right).length;
  if (!marks.some((mark) => mark.given)) return "You handed nothing in. Here is the key.";
  return right === marks.length ? "All correct!" : `${right} of ${marks.length} correct.`;
}

function Verdict({ study }: { study: StudyCard }) {
  return (
    <>
      <h3 role="status" data-focus-first>
        {verdictOn(study.key?.marks ?? [])}
      </h3>
      {study.key && <KeyView answerKey={study.key} />}
      {study.subject > 0 && <ToBench open={() => openTool("Sequencer")}>See the DNA for yourself</ToBench>}
    </>
  );
}

function Work({ study, children }: BodyProps) {
  const { progress } = study;
  if (progress) {
    return (
      <>
        <Steps progress={progress} />
        {progress.reached === progress.steps.length - 1 && children}
      </>
    );
  }
  return (
    <>
      {study.subject > 0 && <ToBench open={() => openTool("Breeder")}>Go to the Breeder</ToBench>}
      <details
        class="hint"
        open={hintShownFor.value === study.id}
        onToggle={({ currentTarget }) => (hintShownFor.value = currentTarget.open ? study.id : 0)}
      >
        <summary>Hint</summary>
        <p class="small">{study.hint}</p>
        <Crosses crosses={study.crosses} />
      </details>
      {children}
    </>
  );
}

function Crosses({ crosses }: { crosses: Breed[] }) {
  return (
    <div class="row">
      {crosses.map((cross) => {
        const [a, b] = [cardOf(cross.a), cardOf(cross.b)];
        return (
          a &&
          b && (
            <ToBench key={`${a.id} ${b.id}`} primary={false} open={() => openCross(cross)}>
              {a.name} × {b.name}
            </ToBench>
          )
        );
      })}
    </div>
  );
}
