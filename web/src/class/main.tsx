import { mount, Shell } from "../ui/shell";
import "../ui/layout.css";
import "./class.css";
import { signal, useSignal } from "@preact/signals";
import { ChevronRight, CircleCheck, CircleDashed, KeyRound, Lock, Pencil } from "lucide-preact";
import { Button } from "../ui/button";
import { Refusal } from "../ui/form";
import { replaceAddress } from "../ui/history";
import { getJSON } from "../ui/http";
import { LeaveButton, OwnCode, usePublicServer } from "../ui/personal-code";
import { usePolled } from "../ui/poll";
import { JoinForm } from "./join";
import type { Place, Standing } from "./messages.gen";
import { linkTo, PUPIL_POLL_MS, summary } from "./work";

/** The code to start the form with, while it is shown to someone who is already in a class. */
const joining = signal<string | undefined>(undefined);

function takeCodeFromAddress() {
  joining.value = location.hash.slice(1) || undefined;
  replaceAddress(location.pathname);
}

function Page() {
  const { value: places, error } = usePolled("", () => getJSON<Place[]>("/api/class"), PUPIL_POLL_MS);
  const joined = Boolean(places?.length);
  const ownsCode = usePublicServer() && joined;
  const justJoined = useSignal(false);
  const onJoined = () => {
    joining.value = undefined;
    justJoined.value = true;
  };
  return (
    <Shell>
      <div class="sheet">
        <h1 class={joined ? "visually-hidden" : undefined}>{joined ? "Your classes" : "Join a class"}</h1>
        <Refusal>{error}</Refusal>
        {places && (!joined || joining.value !== undefined) && (
          <JoinForm key={joining.value} code={joining.value ?? ""} as={places[0]?.pupil.name} onJoined={onJoined} />
        )}
        {ownsCode && justJoined.value && <PersonalCode shown />}
        {places?.map((place) => (
          <PlaceView key={place.pupil.id} place={place} />
        ))}
        {ownsCode && !justJoined.value && <PersonalCode />}
        {ownsCode && <LeaveButton to="/class" />}
        {joined && joining.value === undefined && (
          <Button tone="quiet" onClick={() => (joining.value = "")}>
            Enter another code
          </Button>
        )}
        {places && !joined && (
          <a class="button button-quiet" href="/teach">
            I am a teacher
          </a>
        )}
      </div>
    </Shell>
  );
}

function PlaceView({ place: { class: name, pupil, work } }: { place: Place }) {
  return (
    <section class="stack" aria-label={name}>
      <header>
        <h2 class="place-name">{name}</h2>
        <p class="muted">
          You are <bdi class="pupil-name">{pupil.name}</bdi>.
        </p>
      </header>
      {work.length === 0 && <p class="panel muted">Nothing is set yet. Work will appear here by itself.</p>}
      <ol class="plain-list stack">
        {work.map((standing, index) => (
          <li key={standing.task}>
            <a class="set-work" href={linkTo(standing)}>
              <StandingIcon standing={standing} />
              <span>
                <strong>
                  {index + 1}. {standing.title}
                </strong>
                <span class="muted small">{summary(standing)}</span>
              </span>
              <ChevronRight size={20} aria-hidden="true" />
            </a>
          </li>
        ))}
      </ol>
    </section>
  );
}

function StandingIcon({ standing: { used, state, begun } }: { standing: Standing }) {
  const unfinished = begun ? Pencil : CircleDashed;
  const Icon = used ? CircleCheck : state === "open" ? unfinished : Lock;
  return <Icon size={24} class={used ? "handed-in" : "muted"} aria-hidden="true" />;
}

/** The code is a password, and this page lies open in a classroom, so it shows only on joining or when asked for. */
function PersonalCode({ shown }: { shown?: boolean }) {
  const asked = useSignal(false);
  return (
    <section class="panel stack" aria-label="Personal code">
      <h2>Your personal code</h2>
      <p class="muted small">
        Write it down, and keep it to yourself. It brings back your work and your lab on any other computer.
      </p>
      {shown || asked.value ? (
        <OwnCode />
      ) : (
        <Button icon={KeyRound} onClick={() => (asked.value = true)}>
          Show my code
        </Button>
      )}
    </section>
  );
}

takeCodeFromAddress();
addEventListener("hashchange", takeCodeFromAddress);
mount(<Page />);
