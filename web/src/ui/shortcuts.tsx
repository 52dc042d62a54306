import "./shortcuts.css";
import { useLayoutEffect, useRef } from "preact/hooks";
import { openDialogs } from "./dialog";
import { belongsToControl, takeKey } from "./focus";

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

/** Listens for the given keys while no field is being typed in, and no dialog is open but those that the caller is in. */
export function useShortcuts(shortcuts: readonly Shortcut[], dialogs = 0) {
  const current = useRef(shortcuts);
  current.current = shortcuts;
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent) => {
      if (event.defaultPrevented || event.altKey || openDialogs.value > dialogs || belongsToControl(event)) return;
      const name = nameOf(event);
      const shortcut = current.current.find(({ keys, run }) => run && keys.includes(name));
      if (!shortcut) return;
      takeKey(event);
      if (!event.repeat || shortcut.repeats) shortcut.run?.(name);
    };
    window.addEventListener("keydown", press);
    return () => window.removeEventListener("keydown", press);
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
