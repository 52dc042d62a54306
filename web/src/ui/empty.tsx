import "./empty.css";
import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";

interface EmptyProps {
  icon: LucideIcon;
  title: string;
  /** What to do about it. */
  children?: ComponentChildren;
}

/** Stands where there is nothing to show, or where loading failed. */
export function Empty({ icon: Icon, title, children }: EmptyProps) {
  return (
    <div class="empty">
      <Icon size={28} aria-hidden="true" />
      <strong>{title}</strong>
      {children}
    </div>
  );
}
