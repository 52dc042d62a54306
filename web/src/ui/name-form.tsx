import "./name-form.css";
import { useSignal } from "@preact/signals";
import { Check } from "lucide-preact";
import { Button } from "./button";
import { Refusal } from "./form";
import { messageOf } from "./http";

const MAX_NAME_LENGTH = 32;

/** A name as it is typed over the one that is kept. */
export function useName(kept: string, keep: (name: string) => Promise<void>) {
  const draft = useSignal<string | null>(null);
  const error = useSignal("");
  const typed = draft.value ?? kept;
  const changed = typed.trim() !== kept;

  const type = (text: string) => {
    draft.value = text;
    error.value = "";
  };
  /** Resolves to whether the name is now kept. */
  const save = async (): Promise<boolean> => {
    try {
      if (changed) await keep(typed.trim());
      if (draft.value === typed) draft.value = null;
      error.value = "";
    } catch (failure) {
      error.value = messageOf(failure);
    }
    return error.value === "";
  };
  return { typed, saved: !changed && kept !== "", error: error.value, type, save };
}

export function NameForm({ name, onSaved }: { name: ReturnType<typeof useName>; onSaved?: () => void }) {
  const submit = async (event: Event) => {
    event.preventDefault();
    if (await name.save()) onSaved?.();
  };
  const saved = name.saved && !onSaved;
  return (
    <form class="name-form" onSubmit={submit}>
      <input
        aria-label="Your name"
        placeholder="Your name"
        autocomplete="nickname"
        enterkeyhint="done"
        data-focus-first
        maxLength={MAX_NAME_LENGTH}
        value={name.typed}
        onInput={(event) => name.type(event.currentTarget.value)}
      />
      <Button type="submit" icon={saved ? Check : undefined}>
        {saved ? "Saved" : "Save"}
      </Button>
      <Refusal>{name.error}</Refusal>
    </form>
  );
}
