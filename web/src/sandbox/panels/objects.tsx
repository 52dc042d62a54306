import { Infinity as Endless, FastForward, Scan } from "lucide-preact";
import type { ButtonHTMLAttributes } from "preact";
import { useMemo } from "preact/hooks";
import { Button } from "../../ui/button";
import { inFull } from "../../ui/numbers";
import { capitalised } from "../../ui/words";
import type { ObjectKind } from "../messages.gen";
import { brief } from "../numbers";
import { fromStatus, session } from "../session";
import { PatternThumbnail } from "../thumbnail";

/** An object's common name, or else what its apgcode says of it. */
export function nameOf({ name, apgcode }: ObjectKind): string {
  const [, kind, number] = /^(?:x|ov_)([spq])(\d+)/.exec(apgcode) ?? [];
  if (name) return capitalised(name);
  if (kind === "s") return `${number}-cell still life`;
  return `Period ${number} ${kind === "p" ? "oscillator" : "spaceship"}`;
}

export function ObjectCard({ kind, ...button }: { kind: ObjectKind } & ButtonHTMLAttributes<HTMLButtonElement>) {
  const Stand = kind.apgcode.startsWith("yl") ? Endless : Scan;
  return (
    <li>
      <button type="button" class="object" title={kind.apgcode} data-class={kind.apgcode.slice(0, 2)} {...button}>
        {kind.thumbnail ? <PatternThumbnail of={kind.thumbnail} /> : <Stand class="thumbnail" aria-hidden="true" />}
        <span class="object-name">{nameOf(kind)}</span>
        <span class="object-count figures">× {inFull(BigInt(kind.count))}</span>
      </button>
    </li>
  );
}

/** Whether the board has yet to reach a generation. */
export function useIsBefore(generation: string | undefined): boolean {
  const before = (now: string) => generation !== undefined && BigInt(now) < BigInt(generation);
  return useMemo(() => fromStatus((status) => before(status.generation), false), [generation]).value;
}

export function GoToButton({ generation }: { generation: string }) {
  return (
    <Button tone="primary" icon={FastForward} onClick={() => session.send({ op: "jump", text: generation })}>
      Go to generation {generation.length < 7 ? generation : brief(generation)}
    </Button>
  );
}
