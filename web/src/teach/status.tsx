import { CircleCheck, CircleDashed, Hand, Pencil, TriangleAlert } from "lucide-preact";
import type { Cell, Score, Status } from "../class/messages.gen";
import { stored } from "../ui/stored";
import { capitalised } from "../ui/words";

/** While the whole room can see the page, it shows no pupil's marks, and no right answer unless it is asked for. */
export const projecting = stored("teach.projecting", false);

const ICONS = { "not begun": CircleDashed, working: Pencil, stuck: TriangleAlert, "handed in": CircleCheck };

export function StatusIcon({ status, asking }: { status: Status; asking?: boolean }) {
  const Icon = asking ? Hand : ICONS[status];
  return <Icon size="1.15em" aria-hidden="true" />;
}

export function markOf(score: Score | undefined): string {
  return score && !projecting.value ? `${score.points}/${score.outOf}` : "";
}

/** What there is to say of a cell beyond its status. */
export function noteOf({ status, note }: Cell): string {
  return status === "handed in" || !note ? capitalised(status) : note;
}

/** How many are at each status. It is also the key to the icons. */
export function StatusCounts({ cells }: { cells: Cell[] }) {
  return (
    <ul class="status-counts plain-list figures" aria-label="In all">
      {(Object.keys(ICONS) as Status[]).map((status) => (
        <li key={status} data-status={status}>
          <StatusIcon status={status} />
          {cells.filter((cell) => cell.status === status).length} {status}
        </li>
      ))}
    </ul>
  );
}
