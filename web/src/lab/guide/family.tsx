import "./family.css";
import type { Member } from "../messages.gen";

const STEP = 40;
const ROW = 66;
/** Half the width of a symbol. */
const HALF = 11;

function describe({ name, sex, affected, parents }: Member, family: Member[]): string {
  const born = parents ? `, child of ${parents.map((parent) => family[parent]?.name).join(" and ")}` : "";
  return `${name}: ${affected ? "affected" : "unaffected"} ${sex}${born}.`;
}

/** A pedigree chart. Each generation is listed from left to right, with mates side by side. */
export function Family({ family }: { family: Member[] }) {
  const rows = [...new Set(family.map(({ generation }) => generation))].map((generation) =>
    family.filter((member) => member.generation === generation),
  );
  const width = STEP * Math.max(...rows.map((row) => row.length));
  const placeOf = (member: Member | undefined) => {
    const row = rows.findIndex((members) => member && members.includes(member));
    const members = rows[row] ?? [];
    const index = member ? members.indexOf(member) : 0;
    const x = row === 0 ? width / 2 + (index - 0.5) * 1.5 * STEP : ((index + 0.5) * width) / members.length;
    return { x, y: HALF + 2 + row * ROW };
  };
  const descent = (member: Member) => {
    const [mother, father] = member.parents?.map((parent) => placeOf(family[parent])) ?? [];
    if (!mother || !father) return "";
    const { x, y } = placeOf(member);
    return `M${mother.x} ${mother.y}H${father.x}M${(mother.x + father.x) / 2} ${mother.y}V${y - 2 * HALF}H${x}V${y}`;
  };
  return (
    <figure class="family">
      <svg
        viewBox={`0 0 ${width} ${rows.length * ROW - 2 * HALF}`}
        role="img"
        aria-label={`A pedigree. ${family.map((member) => describe(member, family)).join(" ")}`}
      >
        <path d={family.map(descent).join("")} />
        {family.map((member) => {
          const { x, y } = placeOf(member);
          return (
            <g key={member.name} transform={`translate(${x} ${y})`}>
              <rect
                class={member.affected ? "affected" : undefined}
                x={-HALF}
                y={-HALF}
                width={2 * HALF}
                height={2 * HALF}
                rx={member.sex === "female" ? HALF : 0}
              />
              <text y={HALF + 14}>{member.name}</text>
            </g>
          );
        })}
      </svg>
    </figure>
  );
}
