import type { ComponentChildren } from "preact";
import { Button } from "../../ui/button";
import { focusTool, wide } from "../bench";

interface Props {
  open: () => void;
  /** By default it stands out only where the bench is out of sight. */
  primary?: boolean;
  children: ComponentChildren;
}

/** Opens something on the bench, and takes the keyboard there, since Tab leads away from it. */
export function ToBench({ open, primary = !wide.value, children }: Props) {
  const go = () => {
    open();
    focusTool();
  };
  return (
    <Button tone={primary ? "primary" : "plain"} onClick={go}>
      {children}
    </Button>
  );
}
