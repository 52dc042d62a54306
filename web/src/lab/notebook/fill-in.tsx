import { useSignal } from "@preact/signals";
import { Button } from "../../ui/button";
import { Refusal, submitting } from "../../ui/form";
import { askServer } from "../api";
import { useAction } from "../hooks";
import type { Marking, Square, TextbookQuery } from "../messages.gen";
import { perLab } from "../store";

/** What has been written in each box of each cross's square. */
const written = perLab<Record<string, string | undefined>>({}, "square");

/** An empty Punnett square of the right shape, for a pupil to fill in and have checked. */
export function FillIn({ cross, square: { rows, columns } }: { cross: TextbookQuery; square: Square }) {
  const marking = useSignal<Marking | null>(null);
  /** The boxes that have changed since they were marked. */
  const changed = useSignal<string[]>([]);
  const { run, error } = useAction();
  const keyOf = (box: string) => JSON.stringify([cross.first, cross.second, box]);
  const textOf = (box: string) => written.value[keyOf(box)] ?? "";
  const rowBox = (row: number) => `First parent's gamete ${row + 1}`;
  const columnBox = (column: number) => `Second parent's gamete ${column + 1}`;
  const cellBox = (row: number, column: number) => `Row ${row + 1}, column ${column + 1}`;

  const check = async () => {
    const attempt = {
      rows: rows.map((_, row) => textOf(rowBox(row))),
      columns: columns.map((_, column) => textOf(columnBox(column))),
      cells: rows.map((_, row) => columns.map((_, column) => textOf(cellBox(row, column)))),
    };
    marking.value = await askServer("marking", { cross, attempt });
    changed.value = [];
  };
  const input = (box: string, right: boolean | undefined) => (
    <input
      aria-label={box}
      aria-invalid={right === undefined || changed.value.includes(box) ? undefined : !right}
      value={textOf(box)}
      maxLength={16}
      autocomplete="off"
      autocapitalize="off"
      spellcheck={false}
      onInput={({ currentTarget }) => {
        written.value = { ...written.value, [keyOf(box)]: currentTarget.value };
        changed.value = [...changed.value, box];
      }}
    />
  );
  const marks = marking.value;
  return (
    <form class="stack" onSubmit={submitting(() => run(check))}>
      <p class="muted">
        Write the first parent's gametes down the side, the second's along the top, and the young between.
      </p>
      <div class="punnett-frame">
        <table class="punnett fill-in" aria-label="Square to fill in" style={{ "--columns": columns.length + 1 }}>
          <thead>
            <tr>
              <td />
              {columns.map((_, column) => (
                <td key={column}>{input(columnBox(column), marks?.columns[column])}</td>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((_, row) => (
              <tr key={row}>
                <td>{input(rowBox(row), marks?.rows[row])}</td>
                {columns.map((_, column) => (
                  <td key={column}>{input(cellBox(row, column), marks?.cells[row]?.[column])}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <Button type="submit" tone="primary">
        Check my square
      </Button>
      <p role="status">
        {marks && (marks.right ? "Every box is right." : `Not yet: look at the marked boxes. ${marks.advice}`)}
      </p>
      <Refusal>{error}</Refusal>
    </form>
  );
}
