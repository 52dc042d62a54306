import { mount, Shell } from "../ui/shell";
import "../ui/layout.css";
import "./teach.css";
import "./board.css";
import "./findings.css";
import "./dialogs.css";
import { signal } from "@preact/signals";
import { ChevronRight } from "lucide-preact";
import { Button } from "../ui/button";
import { Refusal } from "../ui/form";
import { messageOf } from "../ui/http";
import { LeaveButton, usePublicServer } from "../ui/personal-code";
import { current, followLink, known, make, open } from "./api";
import { Classroom } from "./classroom";
import { NameForm } from "./name-form";

const linkError = signal("");

function Start() {
  const isPublic = usePublicServer();
  return (
    <div class="sheet">
      <header class="stack">
        <h1>Teach a class</h1>
        <p class="muted">
          Set lessons, problems and expeditions with one code, and watch each pupil's work as it happens. Nobody needs
          an account or an email address.
        </p>
      </header>
      <Refusal>{linkError.value}</Refusal>
      <div class="panel">
        <NameForm label="Name of the class" action="Make the class" primary save={(name) => make("classes", name)} />
      </div>
      {known.value.length > 0 && (
        <section class="stack" aria-label="Your classes">
          <h2 class="eyebrow">Your classes, on this browser</h2>
          {known.value.map(({ id, name }) => (
            <Button key={id} class="spread" onClick={() => open(id)}>
              <bdi>{name}</bdi>
              <ChevronRight size={18} aria-hidden="true" />
            </Button>
          ))}
          {isPublic && <LeaveButton tone="quiet" />}
        </section>
      )}
      <p class="muted small">To open a class that you made elsewhere, follow its private link.</p>
    </div>
  );
}

function Page() {
  return <Shell>{current.value ? <Classroom key={current.value.id} id={current.value.id} /> : <Start />}</Shell>;
}

function arrive() {
  linkError.value = "";
  followLink().catch((error: unknown) => (linkError.value = messageOf(error)));
}

arrive();
addEventListener("hashchange", arrive);
mount(<Page />);
