import { signal } from "@preact/signals";
import { Gift } from "lucide-preact";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { Refusal } from "../ui/form";
import { copyGift, linkedGift } from "../ui/gift";
import { replaceAddress } from "../ui/history";
import { capitalised } from "../ui/words";
import { askServer } from "./api";
import { opened } from "./bench";
import { useAction, useAnswer } from "./hooks";
import type { Card } from "./messages.gen";
import { Portrait } from "./portrait";
import { act } from "./store";

const offered = signal(linkedGift());

// A link that is pasted into an open Lab does not load the page again.
addEventListener("hashchange", () => {
  offered.value = linkedGift() ?? offered.value;
  replaceAddress(location.pathname);
});

export function GiveButton({ card }: { card: Card }) {
  const give = () => {
    const wrapped = askServer("giftCode", { creature: card.id });
    copyGift(
      card.name,
      wrapped.then(({ code }) => code),
    );
  };
  return (
    <Button icon={Gift} title="Copy a link that gives a friend this creature" onClick={give}>
      Give
    </Button>
  );
}

/** Shows the creature that a link has brought, and takes it in only if it is wanted. */
export function GiftOffer() {
  const code = offered.value;
  return code === undefined ? null : <Offer key={code} code={code} />;
}

function Offer({ code }: { code: string }) {
  const { value: gift, error: damage } = useAnswer("giftPreview", { code });
  const { run, error } = useAction();
  const close = () => (offered.value = undefined);
  const accept = async () => {
    const { creature = 0 } = await act("gift", { code });
    close();
    opened.value = creature;
  };
  if (!gift && !damage) return null;
  const actions = gift && (
    <>
      <Button onClick={close}>No, thanks</Button>
      <Button tone="primary" icon={Gift} autofocus onClick={() => run(accept)}>
        Take it in
      </Button>
    </>
  );
  return (
    <Dialog title={gift ? `A gift: ${gift.name}` : "A gift"} onClose={close} actions={actions}>
      {gift && (
        <figure class="gift">
          <Portrait svg={gift.picture} lively />
          <figcaption class="muted">{capitalised(gift.description)}</figcaption>
        </figure>
      )}
      <Refusal>{damage ?? error}</Refusal>
    </Dialog>
  );
}
