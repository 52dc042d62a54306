import { GraduationCap, KeyRound } from "lucide-preact";
import { Fragment } from "preact";
import { Button } from "../../ui/button";
import { Refusal } from "../../ui/form";
import { takeUp } from "../bench";
import { useAction } from "../hooks";
import type { Kind } from "../messages.gen";
import { newSeed } from "../seed";
import { act, lab, reference } from "../store";
import { makeLinkAndKey } from "./teacher";

export async function startStudy(kind: string, seed: number) {
  const outcome = await act("startStudy", { kind, seed });
  const started = lab.value.studies.find(({ id }) => id === outcome.study);
  if (started) takeUp(started);
}

export function Lessons() {
  const { studies } = lab.value;
  const { kinds } = reference.value;
  // A kind with no topic is no longer offered, though its links still open.
  const topics = [...new Set(kinds.map(({ topic }) => topic))].filter(Boolean);
  return (
    <>
      <div class="row">
        <a class="button button-quiet" href="/class">
          <GraduationCap size={18} aria-hidden="true" />
          Your class
        </a>
        <a class="button button-quiet" href="/teach">
          Teach
        </a>
      </div>
      {studies.length > 0 && <h2 class="eyebrow">On your bench</h2>}
      {studies.map((study) => (
        <Button key={study.id} class="spread" onClick={() => takeUp(study)}>
          {study.title} <span class="muted small">{study.key ? "Answered" : "Continue"}</span>
        </Button>
      ))}
      {topics.map((topic) => (
        <Fragment key={topic}>
          <h2 class="eyebrow topic">{topic}</h2>
          {kinds
            .filter((kind) => kind.topic === topic)
            .map((kind) => (
              <Offer key={kind.key} kind={kind} />
            ))}
        </Fragment>
      ))}
    </>
  );
}

function Offer({ kind: { key, title, summary, guided } }: { kind: Kind }) {
  const { run, error } = useAction();
  const start = () => startStudy(key, guided ? 0 : newSeed());
  return (
    <section class="offer" aria-label={title}>
      <h3>{title}</h3>
      <p class="muted small">{summary}</p>
      <div class="row">
        <Button tone={guided ? "primary" : "plain"} onClick={() => run(start)}>
          Start
        </Button>
        {!guided && (
          <Button tone="quiet" icon={KeyRound} onClick={() => run(() => makeLinkAndKey(key))}>
            Link and key
          </Button>
        )}
      </div>
      <Refusal>{error}</Refusal>
    </section>
  );
}
