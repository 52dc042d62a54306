import { useSignal } from "@preact/signals";
import { CirclePlay, Download, type LucideIcon, Pencil } from "lucide-preact";
import { NameForm, useName } from "../ui/name-form";
import { inFull } from "../ui/numbers";
import { capitalised } from "../ui/words";
import { replayPath, watchAddress } from "./addresses";
import type { Row, Standings } from "./messages.gen";
import type { Scoring } from "./scoring";
import { clock, day } from "./words";

interface Look {
  scoring: Scoring;
  /** With more figures, and the means to download a run and to rename one's own. */
  detailed: boolean;
  withDifficulty: boolean;
}

/** A top ten, and below it the player's own row if that is not among them. */
export function Rows({ standings, ...look }: Look & { standings?: Standings }) {
  const { rows = [], own } = standings ?? {};
  const below = own && own.rank > rows.length ? [own] : [];
  return (
    <ol class="top-ten figures" aria-label="Top ten" aria-busy={!standings}>
      {[...rows, ...below].map((row) => (
        <Line key={row.id} row={row} own={row.id === own?.id} {...look} />
      ))}
    </ol>
  );
}

function Line({ row, own, scoring, detailed, withDifficulty }: Look & { row: Row; own: boolean }) {
  const renaming = useSignal(false);
  const name = useName(row.name ?? "", (typed) => scoring.nameRun(row.run ?? "", typed, Boolean(row.mine)));
  const notes = [
    row.mine && "You",
    !row.verified && "Unverified",
    withDifficulty && capitalised(row.difficulty),
    clock(row.timeSurvived),
    detailed && `${inFull(row.threatsDefeated)} defeated`,
    detailed && day(row.timestamp),
  ];
  const who = <bdi title={row.username}>{row.username}</bdi>;
  const details = <small class="notes muted">{notes.map((note) => note && <span key={note}>{note}</span>)}</small>;
  return (
    <li class={`${row.mine ? "mine" : ""} ${own ? "own" : ""}`}>
      <span class="rank">{inFull(row.rank)}</span>
      {renaming.value ? (
        <NameForm name={name} onSaved={() => (renaming.value = false)} />
      ) : (
        <>
          {detailed && row.run ? (
            <button type="button" class="who" data-focus-first onClick={() => (renaming.value = true)}>
              <span class="renameable">
                <span class="visually-hidden">Rename </span>
                {who}
                <Pencil size={14} aria-hidden="true" />
              </span>
              {details}
            </button>
          ) : (
            <span class="who">
              {who}
              {details}
            </span>
          )}
          <b>{inFull(row.score)}</b>
          <ReplayLinks row={row} withDownload={detailed} />
        </>
      )}
    </li>
  );
}

function ReplayLinks({ row, withDownload }: { row: Row; withDownload: boolean }) {
  return (
    <span class={withDownload ? "replay-links replay-links-both" : "replay-links"}>
      {row.hasReplay && (
        <IconLink icon={CirclePlay} label={`Watch the run by ${row.username}`} href={watchAddress(row.id)} />
      )}
      {row.hasReplay && withDownload && (
        <IconLink icon={Download} label={`Download the run by ${row.username}`} href={replayPath(row.id)} download />
      )}
    </span>
  );
}

interface IconLinkProps {
  icon: LucideIcon;
  label: string;
  href: string;
  download?: true;
}

function IconLink({ icon: Icon, label, href, download }: IconLinkProps) {
  return (
    <a class="button button-quiet button-icon" href={href} download={download} aria-label={label} title={label}>
      <Icon size={18} aria-hidden="true" />
    </a>
  );
}
