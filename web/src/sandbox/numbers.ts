import { inFull } from "../ui/numbers";

const LONGEST_IN_FULL = 15; // digits
const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";

export function superscript(power: number): string {
  return [...`${power}`].map((digit) => SUPERSCRIPTS[Number(digit)]).join("");
}

/** Writes a count in full if that is short, and otherwise as 1.66×10²⁹. */
export function brief(count: string | bigint, longest = LONGEST_IN_FULL): string {
  const digits = `${count}`;
  if (digits.length <= longest) return inFull(count);
  return `${digits[0]}.${digits.slice(1, 3)}×10${superscript(digits.length - 1)}`;
}

/** Writes a count in full up to a million, and then as 1.23M. */
export function inShort(count: number): string {
  return count.toLocaleString("en", count < 1e6 ? {} : { notation: "compact", maximumSignificantDigits: 3 });
}
