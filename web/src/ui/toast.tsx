import "./toast.css";
import { signal } from "@preact/signals";
import { CircleAlert, CircleCheck, Info, TriangleAlert, X } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button, IconButton } from "./button";
import { openDialogs } from "./dialog";
import { messageOf } from "./http";
import { topDialog } from "./top-dialog";
import { asSentence } from "./words";

const TONES = {
  info: { Icon: Info, lasts: 3500 },
  success: { Icon: CircleCheck, lasts: 3500 },
  warning: { Icon: TriangleAlert, lasts: 10_000 },
  error: { Icon: CircleAlert, lasts: 10_000 },
};
const WITH_ACTION_LASTS = 10_000;
const READ_AFTER = 1000;
const MOST_SHOWN = 3;

interface Toast {
  text: string;
  tone: keyof typeof TONES;
  action?: { label: string; run: () => void };
  since: number;
}

const shown = signal<Toast[]>([]);

function dismiss(gone: Toast) {
  shown.value = shown.value.filter((other) => other !== gone);
}

/** Shows a passing notice. Inside a dialog, prefer a Refusal beside the control. */
export function toast(text: string, { tone = "info", action }: Partial<Pick<Toast, "tone" | "action">> = {}) {
  const added = { text, tone, action, since: Date.now() };
  shown.value = [...shown.value.filter((other) => other.text !== text), added].slice(-MOST_SHOWN);
  setTimeout(() => dismiss(added), action ? WITH_ACTION_LASTS : TONES[tone].lasts);
}

/** Takes away a notice that is no longer true. */
export function withdrawToast(text: string) {
  shown.value = shown.value.filter((other) => other.text !== text);
}

export function toastError(error: unknown) {
  toast(messageOf(error), { tone: "error" });
}

export function Toasts() {
  const home = useRef<HTMLDivElement>(null);
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // A dialog clears away the notices that there has been time to read.
    if (openDialogs.value > 0) shown.value = shown.value.filter(({ since }) => Date.now() - since < READ_AFTER);
    // Showing a popover again lifts it over any dialog that has opened since.
    list.current?.togglePopover?.(false);
    list.current?.togglePopover?.(true);
  }, [openDialogs.value]);
  useLayoutEffect(() => {
    // Before Safari 17 and Firefox 125 there are no popovers, and only what is inside a dialog shows over it.
    if (!list.current || "togglePopover" in HTMLElement.prototype) return;
    const parent = topDialog() ?? home.current;
    if (list.current.parentElement !== parent) parent?.append(list.current);
  });

  return (
    <div ref={home}>
      <div ref={list} class="toasts" popover="manual" role="status">
        {shown.value.map((item) => (
          <ToastView key={item.text} item={item} />
        ))}
      </div>
    </div>
  );
}

function ToastView({ item }: { item: Toast }) {
  const { Icon } = TONES[item.tone];
  const { action } = item;
  const reachable = openDialogs.value === 0; // a dialog makes all else inert
  const act = () => {
    dismiss(item);
    action?.run();
  };
  return (
    <div class={`toast toast-${item.tone} floating`}>
      <Icon size={18} aria-hidden="true" />
      <p>{asSentence(item.text)}</p>
      {reachable && action && <Button onClick={act}>{action.label}</Button>}
      {reachable && (item.tone === "error" || item.tone === "warning") && (
        <IconButton icon={X} label="Dismiss" onClick={() => dismiss(item)} />
      )}
    </div>
  );
}
