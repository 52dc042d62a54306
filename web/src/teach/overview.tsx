import type { Board, Row, Task } from "../class/messages.gen";
import { wide } from "./screen";
import { markOf, noteOf, StatusCounts, StatusIcon } from "./status";

/** As many as a projector shows in one table. */
const ROWS_IN_VIEW = 9;

interface Props {
  board: Board;
  onOpen: (pupil: string, task?: string) => void;
}

/** With little work set, the class is dealt into tables side by side, so that it all fits on a projector. */
function tablesOf({ rows, tasks }: Board): Row[][] {
  const widthInCells = 20;
  const nameInCells = 2.5;
  const room = wide.value ? Math.floor(widthInCells / (nameInCells + tasks.length)) : 1;
  const count = Math.max(1, Math.min(room, Math.ceil(rows.length / ROWS_IN_VIEW)));
  const each = Math.ceil(rows.length / count);
  return Array.from({ length: count }, (_, index) => rows.slice(index * each, (index + 1) * each));
}

/** Pupils against work. */
export function Overview({ board, onOpen }: Props) {
  if (board.rows.length === 0) return null;
  return (
    <>
      {board.tasks.length > 0 && <StatusCounts cells={board.rows.flatMap(({ cells }) => cells)} />}
      <div class="overview" style={{ "--tasks": board.tasks.length }}>
        {tablesOf(board).map((rows, index) => (
          <Table key={index} rows={rows} tasks={board.tasks} onOpen={onOpen} />
        ))}
      </div>
    </>
  );
}

function Table({ rows, tasks, onOpen }: { rows: Row[]; tasks: Task[]; onOpen: Props["onOpen"] }) {
  return (
    <table aria-label={`${rows[0]?.name} to ${rows.at(-1)?.name}`}>
      <thead>
        <tr>
          <th scope="col">Pupil</th>
          {tasks.map(({ id, title }, index) => (
            <th key={id} scope="col" title={title}>
              {index + 1}
              <span class="visually-hidden">. {title}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ id, name, cells }) => (
          <tr key={id}>
            <th scope="row">
              <button type="button" title={name} onClick={() => onOpen(id)}>
                <bdi>{name}</bdi>
              </button>
            </th>
            {cells.map((cell, index) => (
              <td key={tasks[index]?.id}>
                <button
                  type="button"
                  data-status={cell.status}
                  title={noteOf(cell)}
                  onClick={() => onOpen(id, tasks[index]?.id)}
                >
                  <StatusIcon {...cell} />
                  <span class="visually-hidden">{cell.status} </span>
                  {markOf(cell.score)}
                </button>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
