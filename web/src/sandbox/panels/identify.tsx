import { computed, useSignal } from "@preact/signals";
import { CircleAlert, Microscope } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { Empty } from "../../ui/empty";
import { messageOf } from "../../ui/http";
import { touchScreen } from "../../ui/media";
import { asSentence, capitalised } from "../../ui/words";
import { show } from "../board/framing";
import { boxAt, useMarks } from "../board/marks";
import { Facts } from "../dialogs/facts";
import { around } from "../geometry";
import type { Identity, ObjectKind } from "../messages.gen";
import { fromStatus, session } from "../session";
import { GoToButton, ObjectCard, useIsBefore } from "./objects";
import { Panel } from "./panel";

/** How long the drawing must have stopped before the pattern is identified again. */
const PAUSE_MS = 300;

const selected = fromStatus((status) => status.selection && JSON.stringify(status.selection), null);
const subject = computed(() => `${session.edition.value} ${selected.value}`);

/** Identifies the pattern, and again whenever it is changed. */
function useIdentity() {
  const outcome = useSignal<{ answer?: Identity; failure?: string; of?: string }>({});
  const of = subject.value;
  useEffect(() => {
    const leaving = new AbortController();
    const ask = () =>
      session.ask<Identity>({ kind: "identify" }, undefined, leaving.signal).then(
        ({ answer }) => (outcome.value = { answer, of }),
        (error) => {
          if (!leaving.signal.aborted) outcome.value = { failure: messageOf(error), of };
        },
      );
    if (selected.peek()) session.send({ op: "pause" }); // or the answer would be about cells that have gone
    const timer = setTimeout(ask, outcome.peek().of ? PAUSE_MS : 0);
    return () => {
      clearTimeout(timer);
      leaving.abort();
    };
  }, [of]);
  return outcome.value.of === of ? outcome.value : {};
}

/** Pointing at a kind lights up its objects. Choosing it keeps them lit, and brings them into view. */
function Objects({ kinds, grows, early }: { kinds: ObjectKind[]; grows?: boolean; early: boolean }) {
  const chosen = useSignal<ObjectKind | null>(null);
  const pointedAt = useSignal<ObjectKind | null>(null);
  useMarks((pointedAt.value ?? chosen.value)?.places);
  const choose = (kind: ObjectKind) => {
    chosen.value = chosen.value === kind ? null : kind;
    pointedAt.value = null; // a finger never leaves
    const now = session.status.peek()?.generation ?? "0";
    const boxes = chosen.value?.places?.map((place) => boxAt(place, now).box);
    if (boxes?.length) show(boxes.reduce(around));
  };
  return (
    <>
      {grows && <p class="muted small">This is what it makes in each period.</p>}
      <p class="objects-hint muted small">
        {touchScreen.value ? "Tap" : "Point at"} one to {early ? "mark where it will be" : "light it up on the board"}
        {touchScreen.value ? "." : ", and click to bring it into view."}
      </p>
      <ul class="objects" aria-label="Objects">
        {kinds.map((kind) => (
          <ObjectCard
            key={kind.apgcode}
            kind={kind}
            aria-pressed={chosen.value === kind}
            onClick={() => choose(kind)}
            onMouseEnter={() => (pointedAt.value = kind)}
            onFocus={() => (pointedAt.value = kind)}
            onMouseLeave={() => (pointedAt.value = null)}
            onBlur={() => (pointedAt.value = null)}
          />
        ))}
      </ul>
    </>
  );
}

export function IdentifyPanel() {
  const { answer, failure } = useIdentity();
  const early = useIsBefore(answer?.generation);
  return (
    <Panel
      title={selected.value ? "Identify the selection" : "Identify the pattern"}
      foot={early && answer?.generation && answer.objects && <GoToButton generation={answer.generation} />}
    >
      <div class="stack" aria-live="polite">
        {failure && (
          <Empty icon={CircleAlert} title="It cannot be identified">
            {asSentence(failure)}
          </Empty>
        )}
        {!answer && !failure && <Empty icon={Microscope} title="Watching it run…" />}
        {answer && (
          <>
            <p class="identity-kind">{capitalised(answer.name ?? answer.title)}</p>
            <p>{answer.summary}</p>
          </>
        )}
      </div>
      {answer?.objects && <Objects kinds={answer.objects} grows={answer.grows} early={early} />}
      {answer?.facts && <Facts facts={answer.facts} />}
    </Panel>
  );
}
