import "./shortcuts.css";
import { useLayoutEffect, useRef } from "preact/hooks";
import { openDialogs } from "./dialog";

export interface Shortcut {
  /** Names as in KeyboardEvent.key, letters in lower case, with "Space", "Shift+" and "Mod+" (Ctrl or Command). */
  keys: string[];
  /** What it does, for the help dialog. */
  label: string;
  /** How the help dialog writes the keys, where listing them all would be long. */
  shownAs?: string[];
  /** Whether holding the key repeats it. */
  repeats?: boolean;
  /** Leave it out for a key that is only listed here and handled elsewhere. */
  run?: (key: string) => void;
}

function nameOf(event: KeyboardEvent): string {
  const key = event.key === " " ? "Space" : event.key;
  const command = event.ctrlKey || event.metaKey;
  // Shift is part of how "?" or "+" is typed, and "G" alone means "g".
  const shifted = event.shiftKey && (key.length > 1 || command);
  return `${command ? "Mod+" : ""}${shifted ? "Shift+" : ""}${key.length === 1 ? key.toLowerCase() : key}`;
}

/** Reports whether an event's target takes typed text, so that keys and pastes belong to it. */
export function isTyping(target: EventTarget | null): boolean {
  const fields = 'textarea, select, input:not([type="range"], [type="checkbox"], [type="radio"])';
  return target instanceof Element && target.matches(fields);
}

// A clicked button keeps the focus, but its user still means Space for the game. One reached by Tab is pressed by it.
let focusedByPointer = false;

function belongsToControl({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (isTyping(target)) return true;
  if (key === " " || key === "Enter") {
    return !focusedByPointer && target.matches('button, a, summary, [type="checkbox"], [role="button"]');
  }
  return /^(Arrow|Home|End|Page)/.test(key) && target.matches('[type="range"], [type="radio"]');
}

/** Listens for the given keys while no dialog is open and no field is being typed in. */
export function useShortcuts(shortcuts: readonly Shortcut[]) {
  const current = useRef(shortcuts);
  current.current = shortcuts;
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent) => {
      if (event.key === "Tab") focusedByPointer = false;
      if (event.defaultPrevented || event.altKey || openDialogs.value > 0 || belongsToControl(event)) return;
      const name = nameOf(event);
      const shortcut = current.current.find(({ keys, run }) => run && keys.includes(name));
      if (!shortcut) return;
      event.preventDefault();
      if (name === "Space" && focusedByPointer && event.target instanceof HTMLElement) event.target.blur();
      if (!event.repeat || shortcut.repeats) shortcut.run?.(name);
    };
    const point = () => {
      focusedByPointer = true;
    };
    window.addEventListener("keydown", press);
    window.addEventListener("pointerdown", point, true);
    return () => {
      window.removeEventListener("keydown", press);
      window.removeEventListener("pointerdown", point, true);
    };
  }, []);
}

const KEY_CAPS: Record<string, string> = {
  Mod: /Mac|iPhone|iPad/.test(navigator.userAgent) ? "⌘" : "Ctrl",
  ArrowLeft: "←",
  ArrowRight: "→",
  ArrowUp: "↑",
  ArrowDown: "↓",
  Escape: "Esc",
};

/** Writes a key's name as it is on the keyboard. */
export function keyCap(key: string): string {
  return key
    .split(/\+(?=.)/)
    .map((part) => KEY_CAPS[part] ?? (part.length === 1 ? part.toUpperCase() : part))
    .join(" ");
}

export function ShortcutList({ shortcuts }: { shortcuts: readonly Shortcut[] }) {
  return (
    <dl class="shortcuts">
      {shortcuts.map(({ keys, shownAs, label }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>
            {(shownAs ?? keys).map((key) => (
              <kbd key={key}>{keyCap(key)}</kbd>
            ))}
          </dd>
        </div>
      ))}
    </dl>
  );
}
