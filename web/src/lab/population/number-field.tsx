import { useEffect, useState } from "preact/hooks";
import { Field } from "../../ui/form";

interface NumberFieldProps {
  label: string;
  value: number;
  onChange: (value: number) => void;
  whole?: boolean;
  hint?: string;
}

/** Reads 2,000 as a whole number, and 0,5 and 50% as a half, as people write them. */
function read(text: string, whole: boolean): number | undefined {
  const percentage = whole ? undefined : /^([^%e]+)% *$/i.exec(text)?.[1];
  if (percentage) return read(`${percentage.trim()}e-2`, false);
  const plain = whole ? text.trim().replace(/[, ](?=\d{3}\b)/g, "") : text.trim().replace(",", ".");
  const shape = whole ? /^\d{1,15}$/ : /^(\d{1,15}\.?\d*|\.\d+)(e-\d+)?$/i;
  return shape.test(plain) ? Number(plain) : undefined;
}

/** Passes on every number that is typed. Whether it is in range is for the server to say. */
export function NumberField({ label, value, onChange, whole = false, hint }: NumberFieldProps) {
  const [typing, setTyping] = useState<string | null>(null);
  // What could not be read stays, with its error, until something else sets the value.
  useEffect(() => setTyping((text) => (text !== null && read(text, whole) === value ? text : null)), [value]);
  const wrong = typing && typing !== "." && read(typing, whole) === undefined;
  const type = (text: string) => {
    setTyping(text);
    const number = read(text, whole);
    if (number !== undefined) onChange(number);
  };
  return (
    <Field label={label} hint={hint} error={wrong ? `Type ${whole ? "a whole number" : "a number like 0.25"}.` : null}>
      <input
        class="figures"
        inputMode={whole ? "numeric" : "decimal"}
        autocomplete="off"
        value={typing ?? value}
        onInput={(event) => type(event.currentTarget.value)}
        onBlur={() => wrong || setTyping(null)}
      />
    </Field>
  );
}
