import { ArrowLeft, SearchX } from "lucide-preact";
import { Empty } from "../ui/empty";
import { Shell } from "../ui/shell";
import { asSentence } from "../ui/words";
import { Rules } from "./rules";

/** Stands in for a replay or a puzzle that the server has refused. */
export function Missing({ title, reason }: { title: string; reason: string }) {
  return (
    <Shell room="Survival" help={<Rules />}>
      <Empty icon={SearchX} title={title}>
        <p>{asSentence(reason)}.</p>
        <BackToGame />
      </Empty>
    </Shell>
  );
}

export function BackToGame() {
  return (
    <a class="button" href="/survival">
      <ArrowLeft size={18} aria-hidden="true" />
      Back to your game
    </a>
  );
}
