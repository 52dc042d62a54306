import { useSignal } from "@preact/signals";
import { useAction } from "../ui/action";
import { Button } from "../ui/button";
import { Field, Refusal, submitting, Warning } from "../ui/form";
import { postJSON } from "../ui/http";
import { CODE_INPUT, usePublicServer } from "../ui/personal-code";
import { comeBack } from "../ui/player";
import { pollNow } from "../ui/poll";
import type { Code, Joining } from "./messages.gen";

// Each kind of code has a length of its own.
const CLASS_LENGTH = 6;
const PLACE_LENGTH = 8;

interface Props {
  code: string;
  /** Who this browser already is, in some class. */
  as?: string;
  onJoined: () => void;
}

/** Takes a class's code with a nickname, a personal code, or a code that gives a lost place back. */
export function JoinForm({ code: given, as, onJoined }: Props) {
  const code = useSignal(given);
  const name = useSignal("");
  const { run, error } = useAction();
  const { length } = code.value.replace(/[^\p{L}\p{N}]/gu, "");
  const returning = length > CLASS_LENGTH;
  const warning = usePublicServer()
    ? `This browser belongs to ${as}. If that is not you, first choose Leave this computer`
    : `This server is private, so everyone here is ${as}`;
  const submit = async () => {
    if (length > PLACE_LENGTH) return comeBack(code.value);
    if (returning) await postJSON("/api/class/place", { code: code.value } satisfies Code);
    else await postJSON("/api/class/join", { code: code.value, name: name.value } satisfies Joining);
    onJoined();
    pollNow();
  };
  return (
    <form class="panel stack" aria-label="Join a class" onSubmit={submitting(() => run(submit))}>
      {as && <Warning text={warning} />}
      <Field label="Code" hint="The one on the board. If you have been here before, your personal code.">
        <input {...CODE_INPUT} value={code.value} onInput={(event) => (code.value = event.currentTarget.value)} />
      </Field>
      {!returning && (
        <Field label="Nickname" hint="One that your teacher will know you by. It need not be your real name.">
          <input
            required
            autocomplete="off"
            value={name.value}
            onInput={(event) => (name.value = event.currentTarget.value)}
          />
        </Field>
      )}
      <Button type="submit" tone="primary">
        {returning ? "Carry on here" : "Join"}
      </Button>
      <Refusal>{error}</Refusal>
    </form>
  );
}
