import { openDialogs } from "../ui/dialog";
import type { Link } from "./link";

/** Pauses while the tab is hidden or a dialog is open. Only the dialog's closing resumes, and only the same run. */
export function pauseWhenAway(link: Link) {
  document.addEventListener("visibilitychange", () => {
    if (document.hidden && link.playing.value) link.setPlaying(false);
  });

  let interrupted = link.run.peek();
  const follow = () => {
    if (openDialogs.value > 0) {
      if (!link.playing.value) return;
      interrupted = link.run.value;
      link.setPlaying(false);
      return;
    }
    if (interrupted && interrupted === link.run.value && !document.hidden) link.setPlaying(true);
    interrupted = null;
  };
  // One dialog may give way to another, and the game must not run in between.
  openDialogs.subscribe(() => queueMicrotask(follow));
}
