import { ArrowLeft, Link } from "lucide-preact";
import { Button, IconButton } from "../../ui/button";
import { ask } from "../../ui/dialog";
import { Field, Refusal } from "../../ui/form";
import { openCross, openExperiment, openTool, shownStudy } from "../bench";
import { submitting } from "../controls";
import { useAction } from "../hooks";
import { copyLink, problemLink } from "../links";
import type { Breed, Question, StudyCard } from "../messages.gen";
import { act, cardOf, perLab } from "../store";
import { Evidence } from "./evidence";
import { Family } from "./family";
import { KeyView } from "./key";
import { Steps } from "./steps";

/** The answers that are not yet handed in, by study. */
const picked = perLab<Record<number, string[] | undefined>>({}, "answers");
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
  const { family, experiment } = study;
  return (
    <>
      <div class="study-head">
        <IconButton icon={ArrowLeft} label="All lessons" onClick={() => (shownStudy.value = 0)} />
        <h2 data-focus-first={study.key ? undefined : ""}>{study.title}</h2>
      </div>
      <p>{study.story}</p>
      {family && <Family family={family} />}
      {experiment && <Button onClick={() => openExperiment(experiment)}>Set up this run</Button>}
      {study.key ? <Verdict study={study} /> : <Work study={study} />}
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

function Verdict({ study }: { study: StudyCard }) {
  const marks = study.key?.marks ?? [];
  const right = marks.filter((mark) => mark.right).length;
  return (
    <>
      <h3 role="status" data-focus-first>
        {right === marks.length ? "All correct!" : `${right} of ${marks.length} correct.`}
      </h3>
      {study.key && <KeyView answerKey={study.key} />}
      {study.subject > 0 && <Button onClick={() => openTool("Sequencer")}>See the DNA for yourself</Button>}
    </>
  );
}

function Work({ study }: { study: StudyCard }) {
  const { progress } = study;
  if (progress) {
    return (
      <>
        <Steps progress={progress} />
        {progress.reached === progress.steps.length - 1 && <Answers study={study} />}
      </>
    );
  }
  return (
    <>
      {study.subject > 0 && <Button onClick={() => openTool("Breeder")}>Go to the Breeder</Button>}
      <details
        class="hint"
        open={hintShownFor.value === study.id}
        onToggle={({ currentTarget }) => (hintShownFor.value = currentTarget.open ? study.id : 0)}
      >
        <summary>Hint</summary>
        <p class="small">{study.hint}</p>
        <Crosses crosses={study.crosses} />
      </details>
      <Answers study={study} />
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
            <Button key={`${a.id} ${b.id}`} onClick={() => openCross(cross)}>
              {a.name} × {b.name}
            </Button>
          )
        );
      })}
    </div>
  );
}

function Answers({ study: { id, questions, subject } }: { study: StudyCard }) {
  const answers = picked.value[id] ?? questions.map(() => "");
  const { run, error } = useAction();
  const handIn = () => run(() => act("answer", { study: id, answers }));
  return (
    <form class="stack" onSubmit={submitting(handIn)}>
      {questions.map((question, index) => (
        <QuestionView
          key={question.text}
          study={id}
          question={question}
          answer={answers[index] ?? ""}
          onAnswer={(answer) => (picked.value = { ...picked.value, [id]: answers.with(index, answer) })}
        />
      ))}
      <Button type="submit" tone="primary">
        Hand in
      </Button>
      <Refusal>{error}</Refusal>
      <p class="muted small">You have one try.{subject > 0 && " The DNA is sealed until then."}</p>
    </form>
  );
}

interface QuestionProps {
  study: number;
  question: Question;
  answer: string;
  onAnswer: (answer: string) => void;
}

function QuestionView({ study, question: { text, choices, unit, evidence }, answer, onAnswer }: QuestionProps) {
  if (evidence) return <Evidence study={study} text={text} answer={answer} onAnswer={onAnswer} />;
  if (!choices) {
    return (
      <Field label={unit ? `${text} (${unit})` : text}>
        <input inputMode="decimal" value={answer} onInput={(event) => onAnswer(event.currentTarget.value)} />
      </Field>
    );
  }
  return (
    <fieldset class="bare">
      <legend class="field-label">{text}</legend>
      <div class="choices">
        {choices.map((choice) => (
          <label key={choice} class="choice">
            <input type="radio" name={text} checked={choice === answer} onChange={() => onAnswer(choice)} />
            {choice}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
