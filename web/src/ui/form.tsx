import "./form.css";
import { TriangleAlert } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useId, useRef } from "preact/hooks";
import { focusChecked } from "./focus";
import { asSentence } from "./words";

interface FieldProps {
  label: string;
  hint?: ComponentChildren;
  error?: string | null;
  /** One input, select or textarea. */
  children: ComponentChildren;
}

export function Field({ label, hint, error, children }: FieldProps) {
  return (
    <div class="field">
      {/* biome-ignore lint/a11y/noLabelWithoutControl: the control is the child */}
      <label>
        <span class="field-label">{label}</span>
        {children}
      </label>
      {hint && <p class="muted small">{hint}</p>}
      <Refusal>{error}</Refusal>
    </div>
  );
}

interface SelectProps {
  label: string;
  value: string | number;
  onChange: (value: string) => void;
  children: ComponentChildren;
}

export function Select({ label, value, onChange, children }: SelectProps) {
  return (
    <Field label={label}>
      <select aria-label={label} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {children}
      </select>
    </Field>
  );
}

/** Says why something was refused, beside where it happened. Shows nothing when empty. */
export function Refusal({ children }: { children?: string | null }) {
  return children ? (
    <p class="refusal" role="alert">
      {asSentence(children)}
    </p>
  ) : null;
}

export function Warning({ text }: { text?: string }) {
  if (!text) return null;
  return (
    <p class="warning" role="status">
      <TriangleAlert size={16} aria-hidden="true" />
      <span>{asSentence(text).replace(/\.?$/, ".")}</span>
    </p>
  );
}

interface SegmentedProps<T extends string> {
  label: string;
  value: T;
  options: ReadonlyArray<{ value: T; label: ComponentChildren }>;
  onChange: (value: T) => void;
  disabled?: boolean;
}

/** One choice among a few, all in view. */
export function Segmented<T extends string>({ label, value, options, onChange, disabled }: SegmentedProps<T>) {
  const name = useId();
  const group = useRef<HTMLFieldSetElement>(null);
  useEffect(() => {
    if (group.current) focusChecked(group.current);
  }, [value]);
  return (
    <fieldset ref={group} class="segmented" disabled={disabled}>
      <legend class="visually-hidden">{label}</legend>
      {options.map((option) => (
        <label key={option.value}>
          <input type="radio" name={name} checked={option.value === value} onChange={() => onChange(option.value)} />
          <span>{option.label}</span>
        </label>
      ))}
    </fieldset>
  );
}

interface SwitchProps {
  label: ComponentChildren;
  checked: boolean;
  onChange: (checked: boolean) => void;
  disabled?: boolean;
}

export function Switch({ label, checked, onChange, disabled }: SwitchProps) {
  return (
    <label class="switch">
      <span>{label}</span>
      <input
        type="checkbox"
        role="switch"
        aria-checked={checked}
        checked={checked}
        disabled={disabled}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}

interface SliderProps {
  label: string;
  value: number;
  min: number;
  max: number;
  step?: number;
  /** The value in words, such as "10 a second". */
  valueText: string;
  onChange: (value: number) => void;
}

export function Slider({ label, valueText, onChange, ...range }: SliderProps) {
  const filled = (100 * (range.value - range.min)) / (range.max - range.min);
  return (
    <div class="slider">
      <span class="slider-caption" aria-hidden="true">
        <span class="muted">{label}</span>
        <span class="figures">{valueText}</span>
      </span>
      <input
        type="range"
        aria-label={label}
        aria-valuetext={valueText}
        style={{ "--filled": `${filled}%` }}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
        {...range}
      />
    </div>
  );
}

/** Keeps the browser from reloading the page on Enter. */
export function submitting(work: () => void) {
  return (event: Event) => {
    event.preventDefault();
    work();
  };
}
