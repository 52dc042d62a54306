import "./key.css";
import { CircleCheck, CircleX } from "lucide-preact";
import type { Key } from "../messages.gen";

/** The answers, with the marks if any were handed in. */
export function KeyView({ answerKey: { marks, working }, who = "you" }: { answerKey: Key; who?: "you" | "they" }) {
  return (
    <>
      <dl class="stack">
        {marks.map(({ question, answer, given, right, doubt }) => (
          <div key={question}>
            <dt class="muted small">{question}</dt>
            <dd class="mark">
              {given && right && <CircleCheck class="done" size={18} role="img" aria-label="Correct:" />}
              {given && !right && <CircleX class="wrong" size={18} role="img" aria-label="Not correct:" />}
              <span>
                <strong>{answer}</strong>
                {given && given !== answer && (
                  <span class="muted">
                    {" "}
                    ({who} said: {given})
                  </span>
                )}
              </span>
            </dd>
            {doubt && <dd class="small">{doubt}</dd>}
          </div>
        ))}
      </dl>
      {working && <p>{working}</p>}
    </>
  );
}
