import { useSignal } from "@preact/signals";
import { useAction } from "../ui/action";
import { Button } from "../ui/button";
import { Field, Refusal, submitting } from "../ui/form";

interface Props {
  label: string;
  action: string;
  initial?: string;
  primary?: boolean;
  save: (name: string) => Promise<unknown>;
}

/** One name, and the button that uses it. */
export function NameForm({ label, action, initial = "", primary, save }: Props) {
  const name = useSignal(initial);
  const { run, error } = useAction();
  return (
    <form class="stack" onSubmit={submitting(() => run(() => save(name.value)))}>
      <div class="field-row">
        <Field label={label}>
          <input
            required
            autocomplete="off"
            value={name.value}
            onInput={(event) => (name.value = event.currentTarget.value)}
          />
        </Field>
        <Button type="submit" tone={primary ? "primary" : "plain"}>
          {action}
        </Button>
      </div>
      <Refusal>{error}</Refusal>
    </form>
  );
}
