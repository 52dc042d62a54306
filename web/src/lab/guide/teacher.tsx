import { signal } from "@preact/signals";
import { Dialog } from "../../ui/dialog";
import { Warning } from "../../ui/form";
import { LinkField } from "../../ui/link-field";
import { fetchKey } from "../api";
import { keyLink, problemLink } from "../links";
import type { Assignment } from "../messages.gen";
import { Family } from "./family";
import { KeyView } from "./key";

const SECRET_WORDS = 3;
const RADIX = 36;
const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

const shown = signal<(Assignment & { kind: string; secret: string; doubtful: boolean }) | null>(null);

export async function showKey(kind: string, secret: string, doubtful = false) {
  shown.value = { ...(await fetchKey(kind, secret)), kind, secret, doubtful };
}

/** Makes a new problem. The class's seed is derived from the secret, and cannot lead back to it. */
export function makeLinkAndKey(kind: string) {
  const words = crypto.getRandomValues(new Uint32Array(SECRET_WORDS));
  return showKey(kind, Array.from(words, (word) => word.toString(RADIX)).join(""));
}

export function TeachersKey() {
  if (!shown.value) return null;
  const { title, kind, secret, seed, story, family, key, doubtful } = shown.value;
  return (
    <Dialog title={`Teacher's key: ${title}`} wide onClose={() => (shown.value = null)}>
      {doubtful && <Warning text={`Your link may have been cut short. Check that your class has ${title}`} />}
      <LinkField label="Link for the class" link={problemLink(kind, seed)} />
      {LOOPBACK.test(location.hostname) && (
        <p class="muted small">
          This address works only on this computer. For a class, start <code>vivarium --addr 0.0.0.0</code>, and open
          the address that it prints.
        </p>
      )}
      <p class="muted small">
        A link suits practice. To limit tries and see what each pupil did, <a href="/teach">make a class</a>.
      </p>
      <LinkField label="Link to this key, for you alone" link={keyLink(kind, secret)} />
      <p>{story}</p>
      {family && <Family family={family} />}
      <KeyView answerKey={key} />
    </Dialog>
  );
}
