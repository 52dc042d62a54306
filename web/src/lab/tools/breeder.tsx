import "./breeder.css";
import { Heart } from "lucide-preact";
import { Button } from "../../ui/button";
import { Field, Refusal, Segmented, submitting } from "../../ui/form";
import { toast } from "../../ui/toast";
import { firstParent, litterSize, poolLitters, STUDY_LITTER, secondParent, shownLitter } from "../bench";
import { useAction } from "../hooks";
import { act, cardOf, lab, reference } from "../store";
import { Litter } from "./litter";
import { Slot } from "./slot";

const MIDDLING_LITTER = 200;

async function breed() {
  const [a, b] = [firstParent.value, secondParent.value];
  if (!cardOf(a) || !cardOf(b)) throw new Error("Choose two parents. They can be the same creature.");
  const { litter = 0, notice } = await act("breed", { a, b, size: Math.trunc(litterSize.value) || 0 });
  shownLitter.value = litter;
  poolLitters([litter]);
  if (notice) toast(notice, { tone: "warning" });
}

export function Breeder() {
  const { run, busy, error } = useAction();
  const litter = lab.value.litters.find(({ id }) => id === shownLitter.value);
  return (
    <>
      <div class="parents">
        <Slot label="First parent" chosen={firstParent} />
        <Heart class={busy ? "parents-heart beating" : "parents-heart"} size={28} aria-hidden="true" />
        <Slot label="Second parent" chosen={secondParent} />
      </div>
      <form class="breed" noValidate onSubmit={submitting(() => run(breed))}>
        <LitterSize />
        <Button type="submit" tone="primary" icon={Heart} aria-busy={busy}>
          Breed
        </Button>
      </form>
      <Refusal>{error}</Refusal>
      {litter && <Litter key={litter.id} litter={litter} />}
    </>
  );
}

function LitterSize() {
  const { maxLitter } = reference.value;
  const usual = [1, STUDY_LITTER, MIDDLING_LITTER, maxLitter].map(String);
  return (
    <>
      <Field label="Young">
        <input
          type="number"
          min={1}
          max={maxLitter}
          value={litterSize.value || ""}
          onInput={(event) => (litterSize.value = event.currentTarget.valueAsNumber)}
        />
      </Field>
      <Segmented
        label="Usual litter sizes"
        value={String(litterSize.value)}
        options={usual.map((value) => ({ value, label: value }))}
        onChange={(size) => (litterSize.value = Number(size))}
      />
    </>
  );
}
