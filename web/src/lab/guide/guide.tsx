import "./guide.css";
import { ChevronRight } from "lucide-preact";
import { Segmented } from "../../ui/form";
import { work } from "../api";
import { guidePage, pane, study } from "../bench";
import { lab } from "../store";
import { Classwork } from "./classwork";
import { Lessons } from "./lessons";
import { Orders } from "./orders";
import { Study } from "./study";

const PAGES = [
  { value: "orders", label: "Orders" },
  { value: "lessons", label: "Lessons" },
] as const;

export function Guide() {
  if (work) return <Classwork />;
  const lessons = study.value ? <Study key={study.value.id} study={study.value} /> : <Lessons />;
  return (
    <>
      <Segmented label="Guide" value={guidePage.value} options={PAGES} onChange={(page) => (guidePage.value = page)} />
      {guidePage.value === "orders" ? <Orders /> : lessons}
    </>
  );
}

function currentGoal(): string | undefined {
  if (work && !study.value) return "Play the run to its end";
  if (guidePage.value === "lessons" && study.value) {
    const { title, progress } = study.value;
    const step = progress?.steps[progress.reached];
    return step ? `Next: ${step.title}` : title;
  }
  const order = lab.value.orders.find(({ filledBy }) => !filledBy);
  return order && `Order: ${order.title}`;
}

/** Keeps the goal in sight where the guide has no room beside the bench. */
export function GoalStrip() {
  const goal = currentGoal();
  if (!goal) return null;
  return (
    <button type="button" class="goal-strip" onClick={() => (pane.value = "guide")}>
      {goal}
      <ChevronRight size={18} aria-hidden="true" />
    </button>
  );
}
