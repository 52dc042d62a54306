import "./desk.css";
import { ArrowLeft, Hand, LogOut, SearchX } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { Button, IconButton } from "../ui/button";
import { Empty } from "../ui/empty";
import { leaveComputer, usePublicServer } from "../ui/personal-code";
import { toastError } from "../ui/toast";
import { asSentence } from "../ui/words";
import type { Desk } from "./messages.gen";
import { gone, summary, tell } from "./work";

/** Says whose work this is and how it stands, above the work itself. */
export function DeskBar({ desk, children }: { desk: Desk; children?: ComponentChildren }) {
  return (
    <section class="desk" aria-label="Work for your class">
      <a class="button button-quiet" href="/class">
        <ArrowLeft size={18} aria-hidden="true" />
        <span>
          <bdi>{desk.pupil}</bdi>
          <span class="muted">
            {" in "}
            <bdi>{desk.class}</bdi>
          </span>
        </span>
      </a>
      {usePublicServer() && (
        <IconButton icon={LogOut} label="Leave this computer" onClick={() => leaveComputer("/class")} />
      )}
      <div class="desk-standing">
        <strong role="status">{summary(desk)}</strong>
        <Button
          icon={Hand}
          pressed={desk.asking}
          onClick={() => tell(desk.task, "ask", { raised: !desk.asking }).catch(toastError)}
        >
          {desk.asking ? "Hand is up" : "Raise hand"}
        </Button>
      </div>
      {children && <p class="muted small">{children}</p>}
    </section>
  );
}

export function WorkGone() {
  return (
    <Empty icon={SearchX} title="This work cannot be opened">
      <p>{asSentence(gone.value)}.</p>
      <a class="button" href="/class">
        Your classes
      </a>
    </Empty>
  );
}
