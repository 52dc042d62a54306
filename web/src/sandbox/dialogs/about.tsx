import { Dialog } from "../../ui/dialog";
import { Refusal } from "../../ui/form";
import type { About } from "../messages.gen";
import { brief } from "../numbers";
import { session } from "../session";
import { closeDialog } from "../state";
import { Facts } from "./facts";
import { useWorldAnswer } from "./hooks";

export function AboutDialog() {
  const { answer, failure } = useWorldAnswer<About>("about");
  const bounds = session.status.value?.extent;
  const facts = {
    Name: answer?.name,
    Author: answer?.author,
    Size: bounds ? `${brief(bounds.width)} × ${brief(bounds.height)}` : "No live cells",
    "Top left": bounds && `${bounds.x}, ${bounds.y}`,
  };
  return (
    <Dialog title="About the pattern" onClose={closeDialog} wide={Boolean(answer?.comments)}>
      <Refusal>{failure}</Refusal>
      <Facts facts={Object.entries(facts)} />
      {answer?.comments && <p class="about-comments">{answer.comments}</p>}
    </Dialog>
  );
}
