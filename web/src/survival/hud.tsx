import "./hud.css";
import { inFull } from "../ui/numbers";
import type { Frame } from "./frame";
import type { Link } from "./link";
import { clock } from "./words";

/** In play, the level goes back to 0 with the defeat. A replay, like the result, keeps the one reached. */
const isLost = (link: Link) => Boolean(link.frame.value?.over && !link.run.value?.replay);

/** A thin bar, filled to a share from 0 to 1. */
export function Meter({ share }: { share: number }) {
  return <span class="meter" style={{ "--share": share }} />;
}

function Reading({ short, name, value }: { short: string; name: string; value: string | number }) {
  return (
    <p class={`reading reading-${name.toLowerCase()}`}>
      <abbr class="eyebrow" title={name}>
        <span class="reading-short">{short}</span>
        <span class="reading-name">{name}</span>
      </abbr>
      <b data-testid={name.toLowerCase()}>{value}</b>
    </p>
  );
}

function waveText({ rest, wave, speed, over, generation, playing }: Frame): string {
  if (over) return "Colony lost";
  if (!playing) return generation === 0 ? "Ready" : "Paused";
  return rest ? `Wave ${wave + 1} in ${Math.ceil(rest / speed)}s` : `Wave ${wave}`;
}

/** The figures that a player glances at in mid-run, along the top of the board. */
export function Hud({ link }: { link: Link }) {
  const frame = link.frame.value;
  if (!frame) return <div class="hud" />;
  const { streak = 0, streakLeft = 0, green, red } = frame;
  return (
    <section class={frame.locked ? "hud hud-crowded figures" : "hud figures"} aria-label="Run">
      <Reading short="SCR" name="Score" value={inFull(frame.score)} />
      <p class="streak" hidden={streak < 2 || frame.over}>
        <span class="visually-hidden">Streak </span>×{streak}
        <Meter share={streakLeft} />
      </p>
      <p class={frame.rest || !frame.playing ? "wave" : "wave wave-on"}>
        <span>{link.run.value?.practice ? "Practice" : waveText(frame)}</span>
      </p>
      {frame.locked && <Reading short="BAL" name="Balance" value={inFull(frame.resources)} />}
      <Reading short="LVL" name="Level" value={isLost(link) ? 0 : frame.level} />
      <Reading short="GEN" name="Generation" value={inFull(frame.generation)} />
      <Reading short="THRT" name="Threats" value={frame.threats} />
      <div class="shares" role="img" aria-label={`${green} green cells against ${red} red`}>
        <span style={{ flexGrow: green }} />
        <span style={{ flexGrow: red }} />
      </div>
    </section>
  );
}

export function Figures({ figures }: { figures: Array<[name: string, value: string | number]> }) {
  return (
    <dl class="stats figures">
      {figures.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{typeof value === "number" ? inFull(value) : value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Stats({ link, best }: { link: Link; best?: number }) {
  const frame = link.frame.value;
  if (!frame) return null;
  return (
    <div class="stack">
      <p class="level figures">
        <b>Level {isLost(link) ? 0 : frame.level}</b>
        <span data-testid="time">{clock(frame.timeSurvived)}</span>
        <Meter share={isLost(link) ? 0 : frame.levelProgress} />
      </p>
      <Figures
        figures={[
          ["Score", frame.score],
          best === undefined ? ["Speed", frame.speed] : ["Your best", best || "–"],
          ["Green cells", frame.green],
          ["Red cells", frame.red],
          ["Threats", `${frame.threats} of ${frame.maxThreats}`],
          ["Defeated", frame.threatsDefeated],
          ["Generation", frame.generation],
          ["Cells placed", frame.cellsPlaced],
        ]}
      />
    </div>
  );
}
