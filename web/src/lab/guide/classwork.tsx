// The guide, when the Lab shows work for a class.
import { computed, effect } from "@preact/signals";
import { CircleCheck, Lock } from "lucide-preact";
import { DeskBar } from "../../class/desk";
import type { Desk } from "../../class/messages.gen";
import { desk, follow, summary, takesTry, tell } from "../../class/work";
import { ask } from "../../ui/dialog";
import { Empty } from "../../ui/empty";
import { Warning } from "../../ui/form";
import { isConflict } from "../../ui/http";
import { toast, toastError } from "../../ui/toast";
import { openExperiment, study, takeUp, wide } from "../bench";
import type { StudyCard } from "../messages.gen";
import { experiment, generation, playing } from "../population/experiment";
import { lab, reload } from "../store";
import { Answers } from "./answers";
import { StudyBody } from "./study";
import { ToBench } from "./to-bench";

const CHANGED = "A run with other settings does not count. Choose Set up this run to go back to your teacher's.";
const SCRUBBING_PAUSE_MS = 400;
/** How many times in a run that is playing the teacher's graph grows. */
const REPORTS_IN_A_RUN = 8;

const reached = computed(() => {
  const stride = playing.value ? Math.ceil(experiment.value.settings.generations / REPORTS_IN_A_RUN) : 1;
  return generation.value - (generation.value % stride);
});
const hasRun = computed(() => desk.value && Boolean(desk.value.experiment ?? study.value?.experiment));

const changed = computed(() => desk.value?.changed && takesTry(desk.value));

export function followWork(task: string) {
  follow(task, reload);
  // On a phone the guide is out of sight.
  changed.subscribe((now) => now && !wide.value && toast(CHANGED, { tone: "warning" }));
  let reported = Promise.resolve(); // one at a time, since the first has to breed the run
  effect(() => {
    const watched = { experiment: experiment.value, generation: reached.value };
    if (watched.generation === 0 || !hasRun.value) return;
    const report = () => (reported = reported.then(() => tell(task, "watch", watched)).catch(toastError));
    const timer = setTimeout(report, SCRUBBING_PAUSE_MS);
    return () => clearTimeout(timer);
  });
}

export function takeUpWork() {
  const [set] = lab.value.studies;
  if (set) takeUp(set);
  else if (desk.value?.experiment) openExperiment(desk.value.experiment);
}

export function Classwork() {
  const shown = desk.value;
  if (!shown) return null;
  const { experiment: set } = shown;
  return (
    <>
      <DeskBar desk={shown} />
      <h2>{shown.title}</h2>
      {shown.state === "released" && study.value?.progress && (
        <p class="missed">The answer depends on what you make, so it shows once you have done the steps.</p>
      )}
      {study.value && (
        <StudyBody study={study.value}>
          <HandIn desk={shown} study={study.value} />
        </StudyBody>
      )}
      {set && (
        <>
          <p>
            Your teacher has set this population.
            {takesTry(shown) && " Play it to its end, which hands it in and adds your line to the class's graph."}
          </p>
          {changed.value && <Warning text={CHANGED} />}
          <ToBench open={() => openExperiment(set)}>Set up this run</ToBench>
        </>
      )}
    </>
  );
}

function HandIn({ desk: shown, study: asked }: { desk: Desk; study: StudyCard }) {
  const { task, used, tries, score } = shown;
  if (!takesTry(shown) || (score && score.points === score.outOf)) {
    return (
      <Empty icon={used ? CircleCheck : Lock} title={summary(shown)}>
        <p>The answers will show here when your teacher releases the key.</p>
      </Empty>
    );
  }
  const handIn = async (answers: string[]) => {
    const last = used + 1 === tries && answers.every(Boolean);
    const text = `This is your ${tries === 1 ? "only" : "last"} try.`;
    if (last && !(await ask({ title: "Hand in your answers?", text, action: "Hand in" }))) return;
    await tell(task, "answer", { try: used + 1, answers }).catch((error: unknown) => {
      // The form may be about to go, and its refusal with it.
      if (isConflict(error)) toastError(error);
      throw error;
    });
  };
  return (
    <Answers study={asked} earlier={shown.answers} handIn={handIn}>
      {score && (
        <strong class="missed" role="status">
          Try {used} had {score.points} of {score.outOf} right.{" "}
        </strong>
      )}
      {tries === 1 ? "You have one try." : `This is try ${used + 1} of ${tries}, and your best counts.`}
    </Answers>
  );
}
