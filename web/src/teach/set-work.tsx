import { signal, useSignal } from "@preact/signals";
import type { Menu, Offer, Task, Terms } from "../class/messages.gen";
import { linkedRun } from "../lab/population/run-link";
import { useAction } from "../ui/action";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { Refusal, Segmented, Select, submitting } from "../ui/form";
import { getJSON } from "../ui/http";
import { counted } from "../ui/numbers";
import { TextField } from "../ui/text-field";
import { toastError } from "../ui/toast";
import { change } from "./api";

const SEEDS = [
  { value: "all", label: "One for all" },
  { value: "each", label: "One for each" },
] as const;

const menu = signal<Menu>({ offers: [], maxTries: 1 });
getJSON<Menu>("/api/teach/offers").then((loaded) => (menu.value = loaded), toastError);

export function TriesOptions() {
  return (
    <>
      {Array.from({ length: menu.value.maxTries }, (_, index) => (
        <option key={index} value={index + 1}>
          {counted(index + 1, "try", "tries")}
        </option>
      ))}
    </>
  );
}

function aboutTries({ form }: Offer, tries: number): string {
  if (form === "expedition")
    return "A try is one pen, and starting over takes the next. Gold is 3 points, silver 2 and bronze 1.";
  return tries === 1
    ? "Pupils learn their mark when you release the key."
    : "After each try, pupils learn how many answers were right, but not which. The best try counts. Stop new joins once everyone is in, or a second nickname gives more tries.";
}

function runCodeIn(link: string): string {
  const code = linkedRun(link.trim());
  if (!code)
    throw new Error("That is not a link to a run. In the Lab's Population tool, choose Copy link to this run.");
  return code;
}

export function SetWork({ onSet, onClose }: { onSet: (task: Task) => void; onClose: () => void }) {
  const { offers } = menu.value;
  const chosen = useSignal(offers.findIndex(({ seeded }) => seeded));
  const seeds = useSignal<"all" | "each">("all");
  const tries = useSignal(1);
  const link = useSignal("");
  const title = useSignal("");
  const { run, error } = useAction();
  const offer = offers[chosen.value] ?? offers[0];
  if (!offer) return null;

  const set = async () => {
    const subject = offer.form === "run" ? runCodeIn(link.value) : offer.subject;
    const terms: Terms = {
      form: offer.form,
      subject,
      shared: seeds.value === "all",
      tries: tries.value,
      title: title.value.trim(),
    };
    onSet(await change<Task>("/tasks", terms));
    onClose();
  };
  const actions = (
    <>
      <Refusal>{error}</Refusal>
      <Button type="submit" form="set-work" tone="primary">
        Set it
      </Button>
    </>
  );
  return (
    <Dialog title="Set work" actions={actions} onClose={onClose}>
      <form id="set-work" class="stack" onSubmit={submitting(() => run(set))}>
        <Select label="Work" value={offers.indexOf(offer)} onChange={(index) => (chosen.value = Number(index))}>
          <OfferOptions offers={offers} />
        </Select>
        <p>{offer.summary}</p>
        {offer.seeded && (
          <>
            <Segmented label="Problems" value={seeds.value} options={SEEDS} onChange={(next) => (seeds.value = next)} />
            <p class="muted small">
              {seeds.value === "all"
                ? "Everyone gets the same problem, so that the class can pool what it finds."
                : "Each pupil gets a problem of their own, so that answers cannot be copied."}
            </p>
          </>
        )}
        {offer.form === "expedition" && !offer.seeded && (
          <p class="muted small">Anyone can also play this one in the Wilds, where its hints give the answer.</p>
        )}
        {offer.form === "run" ? (
          <>
            <TextField label="Title" text={title} placeholder="Population experiment" />
            <TextField
              label="Link to the run"
              hint="Set it up in the Lab's Population tool, and choose Copy link to this run."
              text={link}
              required
            />
          </>
        ) : (
          <>
            <Select label="Tries" value={tries.value} onChange={(count) => (tries.value = Number(count))}>
              <TriesOptions />
            </Select>
            <p class="muted small">{aboutTries(offer, tries.value)}</p>
          </>
        )}
      </form>
    </Dialog>
  );
}

function OfferOptions({ offers }: { offers: Offer[] }) {
  return (
    <>
      {[...new Set(offers.map(({ topic }) => topic))].map((topic) => (
        <optgroup key={topic} label={topic}>
          {offers.map(
            (offer, index) =>
              offer.topic === topic && (
                <option key={offer.title} value={index}>
                  {offer.title}
                </option>
              ),
          )}
        </optgroup>
      ))}
    </>
  );
}
