import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { type Action, type ActionName, actions } from "../actions";
import { closeDialog } from "../state";

const GROUPS: Record<string, ActionName[]> = {
  Pattern: ["open", "save", "rule", "about"],
  Edit: ["select", "paste", "redo", "recipe"],
  Time: ["rewind", "back", "jump", "history"],
  View: ["zoomIn", "zoomOut", "follow", "graph"],
  Explore: ["identify", "search"],
};

/** What a phone's toolbars have no room for. */
export function MoreDialog() {
  return (
    <Dialog title="More" onClose={closeDialog}>
      {Object.entries(GROUPS).map(([title, names]) => (
        <section key={title} class="choices more with-icons">
          <h3 class="eyebrow">{title}</h3>
          {names.map((name) => (
            <Choice key={name} action={actions[name]} />
          ))}
        </section>
      ))}
    </Dialog>
  );
}

function Choice({ action: { icon, label, run, enabled, pressed } }: { action: Action }) {
  const choose = () => {
    closeDialog();
    run();
  };
  return (
    <Button icon={icon} disabled={enabled?.value === false} pressed={pressed?.value} onClick={choose}>
      {label}
    </Button>
  );
}
