import "./brief.css";
import { ArrowLeft, Lightbulb, RotateCcw, TriangleAlert } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { DeskBar } from "../../class/desk";
import { desk, follow } from "../../class/work";
import { Button, IconButton } from "../../ui/button";
import { ask } from "../../ui/dialog";
import { postJSON } from "../../ui/http";
import { NameForm, useName } from "../../ui/name-form";
import { toastError } from "../../ui/toast";
import { goToBench, goToTab } from "../address";
import type { Bench } from "../messages.gen";
import { Postcard } from "../postcard";
import { countMoves } from "../words";
import { MedalBadge, SignIcon } from "./signs";
import { creaturesOf, lastTry, order, refreshBench } from "./store";

/** The land, the score and the hints. */
export function Brief({ bench }: { bench: Bench }) {
  const { title, story, route, moves, par, bindings, best } = bench;
  return (
    <section class="brief" aria-label="The land">
      {bench.task && <SetWork bench={bench} task={bench.task} />}
      <header>
        {!bench.task && <IconButton icon={ArrowLeft} label="All expeditions" onClick={() => goToTab("expeditions")} />}
        <h2 data-focus-first>{title}</h2>
        {best && <MedalBadge medal={best.medal} />}
      </header>
      <Postcard places={route.map(({ place }) => place)} />
      <p class="muted small">{story}</p>
      <ol class="route">
        {route.map((sign, i) => (
          <li key={i}>
            <SignIcon sign={sign} />
            <p class="small">
              <strong>{sign.title}.</strong> <span class="muted">{sign.detail}.</span>
            </p>
          </li>
        ))}
      </ol>
      {isFirstStep(bench) && (
        <p class="first-step small">
          Pick a parent and Cross it, to breed one that can pass all of these. Tries are free.
        </p>
      )}
      <dl class="score">
        {Object.entries({ Moves: moves, Par: par, Bindings: bindings }).map(([name, count]) => (
          <div key={name}>
            <dt class="eyebrow">{name}</dt>
            <dd class="figures">{count}</dd>
          </div>
        ))}
      </dl>
      {best && (
        <p class="muted small">
          Your best: {countMoves(best.moves)}, {best.seconds.toFixed(1)} s.
        </p>
      )}
      <LastTry bench={bench} />
      {bench.day ? <TopTen bench={bench} /> : <Aids bench={bench} />}
    </section>
  );
}

/** Whether it is a beginner's expedition, with nothing done yet. */
function isFirstStep({ par, moves, best, task, tools }: Bench): boolean {
  return par === 1 && moves === 0 && !best && !task && tools.join() === "cross";
}

function isLimited({ task }: Bench): boolean {
  return Boolean(task) && desk.value?.state !== "released";
}

function SetWork({ bench, task }: { bench: Bench; task: string }) {
  useEffect(() => follow(task, () => refreshBench(bench.name)), [task]);
  const shown = desk.value;
  if (!shown) return null;
  return (
    <DeskBar desk={shown}>
      The first crossing with each pen is handed in: gold is 3 points, silver 2 and bronze 1.
      {isLimited(bench) && ` This is try ${bench.try} of ${shown.tries}.`}
    </DeskBar>
  );
}

function LastTry({ bench }: { bench: Bench }) {
  const last = lastTry.value;
  const creature = creaturesOf(bench).find(({ id }) => String(id) === last?.creature);
  if (last?.expedition !== bench.name || !creature) return null;
  return (
    <p class="last-try small" role="note" aria-label="Last try">
      <TriangleAlert size={16} aria-hidden="true" />
      <span>
        <strong>{creature.name}:</strong> {last.reason}
      </span>
    </p>
  );
}

function Aids({ bench }: { bench: Bench }) {
  const startOver = async () => {
    const text =
      "The pen goes back to the stock, without its young or its catches. Your medal stays, and the same moves will give the same young.";
    if (
      !(await ask({
        title: isLimited(bench) ? "Start over, with your next try?" : "Start over?",
        text,
        action: "Start over",
        danger: true,
      }))
    )
      return;
    await order(bench, "start-over");
    lastTry.value = undefined;
    goToBench(bench.name);
  };
  return (
    <>
      <ol class="hints small" aria-label="Hints" aria-live="polite">
        {bench.hints.map((hint) => (
          <li key={hint}>{hint}</li>
        ))}
      </ol>
      <div class="row">
        {bench.hintsLeft > 0 && (
          <Button icon={Lightbulb} onClick={() => order(bench, "hint").catch(toastError)}>
            {bench.hintsLeft === 1 && !isLimited(bench) ? "The answer" : "A hint"}
          </Button>
        )}
        {bench.moves > 0 && (!isLimited(bench) || bench.try < (desk.value?.tries ?? 0)) && (
          <Button icon={RotateCcw} onClick={() => startOver().catch(toastError)}>
            Start over
          </Button>
        )}
      </div>
    </>
  );
}

function TopTen({ bench }: { bench: Bench }) {
  const name = useName(bench.player, async (typed) => {
    await postJSON("/api/wilds/name", typed);
    await refreshBench(bench.name);
  });
  return (
    <>
      <h3>Top ten of {bench.day}</h3>
      <ol class="top-ten small" aria-label="Top ten">
        {bench.top.map(({ name, moves, seconds, own }, i) => (
          <li key={i} aria-current={own}>
            <span class="muted figures">{i + 1}</span>
            <bdi>{name}</bdi>
            <span class="figures">
              {countMoves(moves)}, {seconds.toFixed(1)} s
            </span>
          </li>
        ))}
      </ol>
      {bench.top.length === 0 && <p class="muted small">Nobody has crossed yet.</p>}
      {bench.best && <NameForm name={name} />}
    </>
  );
}
