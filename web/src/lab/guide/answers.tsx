import type { ComponentChildren } from "preact";
import { Button } from "../../ui/button";
import { Refusal, submitting } from "../../ui/form";
import { TextField } from "../../ui/text-field";
import { useAction } from "../hooks";
import type { Question, StudyCard } from "../messages.gen";
import { perLab } from "../store";
import { Evidence } from "./evidence";

/** The answers that are not yet handed in, by study. */
const picked = perLab<Record<number, string[] | undefined>>({}, "answers");

interface AnswersProps {
  study: StudyCard;
  handIn: (answers: string[]) => Promise<unknown>;
  /** Those of the last try, to start from. */
  earlier?: string[];
  /** The small print. */
  children: ComponentChildren;
}

export function Answers({ study: { id, questions }, handIn, earlier = [], children }: AnswersProps) {
  const answers = picked.value[id] ?? questions.map(({ evidence }, index) => (evidence ? "" : (earlier[index] ?? "")));
  // A refusal names its question by number.
  const numbered = (text: string, index: number) => (questions.length > 1 ? `${index + 1}. ${text}` : text);
  const { run, error } = useAction();
  return (
    <form class="stack" onSubmit={submitting(() => run(() => handIn(answers)))}>
      {questions.map((question, index) => (
        <QuestionView
          key={question.text}
          study={id}
          question={{ ...question, text: numbered(question.text, index) }}
          answer={answers[index] ?? ""}
          onAnswer={(answer) => (picked.value = { ...picked.value, [id]: answers.with(index, answer) })}
        />
      ))}
      <Refusal>{error}</Refusal>
      <Button type="submit" tone={answers.every(Boolean) ? "primary" : "plain"}>
        Hand in
      </Button>
      <p class="muted small">{children}</p>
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
    const label = unit ? `${text}\u00a0(${unit})` : text;
    return <TextField label={label} text={{ value: answer }} onType={onAnswer} inputMode="decimal" />;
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
