import "./endings.css";
import { Dna, RotateCcw, Tent } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { pictureAddress } from "../ui/picture";
import { goToBench, goToCamp, type Outing, type Roam, setOut } from "./address";
import type { Catch, Result } from "./messages.gen";
import { camp } from "./supplies";
import { describe } from "./words";

function LabLink({ creature, children }: { creature: number | string; children: string }) {
  return (
    <a class="button" href={`/lab?creature=${creature}`}>
      <Dna size={18} aria-hidden="true" />
      {children}
    </a>
  );
}

export function Card({ picture, proud, children }: { picture?: string; proud?: boolean; children: ComponentChildren }) {
  return (
    <div class="ending">
      {picture && <img class={proud ? "portrait portrait-proud" : "portrait"} src={pictureAddress(picture)} alt="" />}
      <div class="ending-text">{children}</div>
    </div>
  );
}

export function CatchDialog({ outing, caught, onClose }: { outing: Outing; caught: Catch; onClose: () => void }) {
  const actions = (
    <>
      {"expedition" in outing ? (
        <Button icon={Dna} onClick={() => goToBench(outing.expedition, caught.creature)}>
          Back to the pen
        </Button>
      ) : (
        <LabLink creature={caught.creature}>Breed it in the Lab</LabLink>
      )}
      <Button tone="primary" autofocus onClick={onClose}>
        Carry on
      </Button>
    </>
  );
  return (
    <Dialog title={`${caught.name} is yours`} onClose={onClose} interrupts actions={actions}>
      <Card picture={caught.picture}>
        <p class="caption muted">
          {describe(caught.traits)}. Now safe in {"expedition" in outing ? "this expedition's pen" : "your Lab"}.
        </p>
        {"place" in outing && <News lines={caught.news} />}
      </Card>
    </Dialog>
  );
}

function News({ lines }: { lines: string[] }) {
  return (
    <>
      <h3 class="eyebrow">What is new in it</h3>
      <ul class="news">
        {lines.map((line) => (
          <li key={line}>{line}</li>
        ))}
        {lines.length === 0 && <li>Nothing that your Lab does not have already.</li>}
      </ul>
    </>
  );
}

export function ResultDialog({ outing, name, result }: { outing: Roam; name: string; result: Result }) {
  const { creature, place } = outing;
  const solved = result.ending === "solved";
  const picture = camp.value?.creatures.find(({ id }) => String(id) === creature)?.picture;
  const leave = () => goToCamp(creature);
  const actions = (
    <>
      {!solved && <LabLink creature={creature}>To the Lab</LabLink>}
      <Button icon={RotateCcw} onClick={() => setOut(creature, place, place === "range" ? outing.seed : undefined)}>
        Again
      </Button>
      <Button icon={Tent} tone="primary" autofocus onClick={leave}>
        To camp
      </Button>
    </>
  );
  return (
    <Dialog
      title={solved ? `${name} crossed the ${place}` : `${name} went home`}
      onClose={leave}
      interrupts
      actions={actions}
    >
      <Card picture={picture} proud={solved}>
        {solved ? <Time result={result} /> : <p>{result.reason}</p>}
        {!solved && <p class="muted">{result.hint} No harm is done, and every catch is kept.</p>}
      </Card>
    </Dialog>
  );
}

function Time({ result: { seconds, best } }: { result: Result }) {
  return (
    <p class="finish">
      <strong class="figures">{seconds.toFixed(1)} s</strong>
      {best && (
        <span class="muted">
          {best.seconds === seconds ? "Your best time" : `${best.creature} did it in ${best.seconds.toFixed(1)} s`}
        </span>
      )}
    </p>
  );
}
