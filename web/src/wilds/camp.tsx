import "./camp.css";
import { signal, useSignal } from "@preact/signals";
import { Check, CloudOff, Dices, Gamepad2, Rabbit } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { Button, IconButton } from "../ui/button";
import { Empty } from "../ui/empty";
import { Segmented, submitting } from "../ui/form";
import { Shell } from "../ui/shell";
import { SoundButton } from "../ui/sound";
import { stored } from "../ui/stored";
import { asSentence } from "../ui/words";
import { address, goToTab, randomSeed, setOut } from "./address";
import { creaturePath } from "./api";
import { BestiaryTab } from "./bestiary";
import { ControllerDialog } from "./controller";
import { Chapters } from "./expedition/chapters";
import { Help, shortcuts } from "./help";
import type { Best, Camp, Candidate, Challenge, Place } from "./messages.gen";
import { Postcard } from "./postcard";
import { Roster } from "./roster";
import { camp, campError, refreshCamp } from "./supplies";
import { placeName } from "./words";

const TABS = [
  { value: "challenges", label: "Challenges" },
  { value: "expeditions", label: "Expeditions" },
  { value: "bestiary", label: "Bestiary" },
];
const RANGE_STRIPS: Place[] = ["tundra", "meadow", "blight", "desert"];

/** A newcomer starts with the challenges, and anyone else where they were. */
const lastTab = stored("wilds.tab", "challenges");

/** Where the player chooses who goes out, and where to. */
export function CampPage() {
  const editing = useSignal(false);
  useEffect(() => void refreshCamp(), []);
  const creatures = camp.value?.creatures ?? [];
  const chosen = creatures.find(({ id }) => String(id) === address.value.creature) ?? creatures[0];
  const asked = address.value.tab || (address.value.creature ? "challenges" : lastTab.value);
  const tab = TABS.some(({ value }) => value === asked) ? asked : "challenges";
  useEffect(() => {
    lastTab.value = tab;
  }, [tab]);
  const edit = tab === "challenges" ? () => (editing.value = true) : undefined;

  return (
    <Shell room="Wilds" shortcuts={shortcuts({ edit })} help={<Help />} actions={<SoundButton />}>
      <div class="camp">
        <Segmented label="Camp" value={tab} options={TABS} onChange={goToTab} />
        {campError.value ? (
          <Empty icon={CloudOff} title="The camp could not be loaded">
            <p>{asSentence(campError.value)}</p>
            <Button onClick={refreshCamp}>Try again</Button>
          </Empty>
        ) : (
          camp.value && (
            <>
              {edit && <Choices camp={camp.value} chosen={chosen} onEdit={edit} />}
              {tab === "expeditions" && <Chapters />}
              {tab === "bestiary" && <BestiaryTab />}
            </>
          )
        )}
      </div>
      {editing.value && chosen && (
        <ControllerDialog path={creaturePath(String(chosen.id))} onClose={() => (editing.value = false)} />
      )}
    </Shell>
  );
}

function Choices({ camp, chosen, onEdit }: { camp: Camp; chosen?: Candidate; onEdit: () => void }) {
  if (!chosen) {
    return (
      <Empty icon={Rabbit} title="Your pens are empty">
        <a href="/lab">Adopt a creature in the Lab</a>
      </Empty>
    );
  }
  const creature = String(chosen.id);
  const solved = camp.challenges.filter(({ place }) => camp.records[place]).length;
  return (
    <>
      <Roster creatures={camp.creatures} chosen={chosen}>
        <Button icon={Gamepad2} class="camp-controller" aria-label="Controller" onClick={onEdit}>
          <span>Controller</span>
        </Button>
      </Roster>
      <section class="camp-section">
        <header>
          <h2>Where to, {chosen.name}?</h2>
          <p class="muted">
            {solved} of {camp.challenges.length} <span>challenges</span> solved
          </p>
        </header>
        <div class="places">
          {camp.challenges.map((challenge) => (
            <ChallengeCard
              key={challenge.place}
              creature={creature}
              challenge={challenge}
              best={camp.records[challenge.place]}
            />
          ))}
          <RangeCard creature={creature} />
        </div>
        {solved > 0 && (
          <p class="camp-onwards muted">
            Ready for something to think about?
            <Button onClick={() => goToTab("expeditions")}>Go on an expedition</Button>
          </p>
        )}
      </section>
    </>
  );
}

function ChallengeCard({ creature, challenge, best }: { creature: string; challenge: Challenge; best?: Best }) {
  return (
    <button type="button" class="place" onClick={() => setOut(creature, challenge.place)}>
      <Postcard places={[challenge.place]} />
      <span class="place-title">
        <strong>{placeName(challenge.place)}</strong>
        <span class="place-needs">needs {challenge.needs}</span>
      </span>
      <span class="muted small">{challenge.story}</span>
      {best && (
        <span class="place-record small">
          <Check size={14} aria-hidden="true" />
          <span>
            {best.seconds.toFixed(1)} s by {best.creature}
          </span>
        </span>
      )}
    </button>
  );
}

/** Outlives the camp, so that a landscape can be visited again. */
const seed = signal(firstSeed());

function firstSeed(): string {
  const { outing } = address.value;
  return outing && "place" in outing && outing.place === "range" ? outing.seed : randomSeed();
}

function RangeCard({ creature }: { creature: string }) {
  return (
    <form class="place" onSubmit={submitting(() => setOut(creature, "range", seed.value))}>
      <Postcard places={RANGE_STRIPS} />
      <span class="place-title">
        <strong>{placeName("range")}</strong>
        <span class="place-needs">every country</span>
      </span>
      <div class="range-seed">
        <input
          aria-label="Seed"
          title="The seed: a whole number that chooses the landscape"
          inputMode="numeric"
          pattern="[0-9]{1,18}"
          required
          value={seed}
          onInput={(event) => (seed.value = event.currentTarget.value.trim())}
        />
        <IconButton icon={Dices} label="Another seed" repeats onClick={() => (seed.value = randomSeed())} />
        <Button type="submit">Roam</Button>
      </div>
    </form>
  );
}
