import "./outside.css";
import { useSignal, useSignalEffect } from "@preact/signals";
import { Gamepad2, Tent } from "lucide-preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Button } from "../ui/button";
import { fitCanvas } from "../ui/canvas";
import { openDialogs } from "../ui/dialog";
import { closeOnBack } from "../ui/history";
import { Shell } from "../ui/shell";
import { SoundButton } from "../ui/sound";
import { toast } from "../ui/toast";
import { goHome, type Outing } from "./address";
import { creaturePath } from "./api";
import { ControllerDialog } from "./controller";
import { CatchDialog, ResultDialog } from "./endings";
import { BudDialog } from "./expedition/buds";
import { TryDialog } from "./expedition/ending";
import { noteTry, refreshBench } from "./expedition/store";
import { Advice, Danger, Gauges, hasCaught } from "./gauges";
import { Help, shortcuts } from "./help";
import { useHeldKeys } from "./keys";
import { Pad } from "./pad";
import { Trip } from "./trip";
import { placeName } from "./words";

const LONGEST_FRAME = 0.25; // seconds

/** One trip, from setting out to going home. */
export function Outside({ outing }: { outing: Outing }) {
  const { trip, canvas } = useMemo(() => begin(outing), [outing]);
  const editing = useSignal(false);
  const trying = "expedition" in outing;
  useHeldKeys(trip);

  // A try keeps the keys that it set out with.
  const edit = trying ? undefined : () => (editing.value = true);
  const recall = () => {
    const hint = trip.frame.value?.hint;
    if (hint) toast(hint, { tone: "warning" }); // it lasts long enough to be read at the camp
    if (trying) noteTry(outing, trip.result.value?.reason ?? trip.frame.value?.trouble);
    goHome(outing);
  };
  useLayoutEffect(() => closeOnBack(recall), []);
  const carryOn = () => (trip.caught.value = trip.caught.value.slice(1));
  useSignalEffect(() => {
    if (trip.caught.value.length === 0) return;
    hasCaught.value = true;
    if (trying) void refreshBench(outing.expedition);
  });

  useSignalEffect(() => {
    const { state, reason = "" } = trip.socket.connection.value;
    if (state !== "refused" || trip.scene.value) return;
    toast(`You cannot set out: ${reason}.`, { tone: "warning" });
    goHome(outing);
  });

  const [scene, caught, result] = [trip.scene.value, trip.caught.value[0], trip.result.value];
  return (
    <Shell
      room="Wilds"
      shortcuts={shortcuts({ edit: edit ?? explainFixedKeys, recall })}
      help={<Help />}
      socket={trip.socket}
      actions={<SoundButton />}
    >
      <Picture trip={trip} canvas={canvas} />
      <Danger trip={trip} />
      <div class="overlay">
        {scene && <Gauges trip={trip} scene={scene} />}
        <div class="trip-actions">
          {edit && (
            <Button icon={Gamepad2} class="floating" title="Controller (E)" aria-label="Controller" onClick={edit}>
              <span>Controller</span>
            </Button>
          )}
          <Button icon={Tent} class="floating" title="Recall (R)" aria-label="Recall" onClick={recall}>
            <span>Recall</span>
          </Button>
        </div>
        {scene && !result && <Advice trip={trip} scene={scene} />}
        {scene && <Pad trip={trip} scene={scene} />}
      </div>
      {editing.value && (
        <ControllerDialog
          path={creaturePath(outing.creature)}
          onSaved={() => trip.socket.send({ rebind: true })}
          onClose={() => (editing.value = false)}
        />
      )}
      {trip.choosingBud.value && scene && <BudDialog trip={trip} scene={scene} />}
      {caught && <CatchDialog key={caught.creature} outing={outing} caught={caught} onClose={carryOn} />}
      {result &&
        scene &&
        !caught &&
        (trying ? (
          <TryDialog outing={outing} name={scene.name} result={result} onLeave={recall} />
        ) : (
          <ResultDialog outing={outing} name={scene.name} result={result} />
        ))}
    </Shell>
  );
}

function explainFixedKeys() {
  toast("Keys are set in the pen. Recall with R, and open the Controller there.");
}

function begin(outing: Outing) {
  const canvas = document.createElement("canvas");
  const brush = canvas.getContext("2d", { alpha: false });
  if (!brush) throw new Error("This browser cannot draw on a canvas.");
  return { canvas, trip: new Trip(outing, brush) };
}

/** Shows the trip's canvas, and paints it for as long as it is on the page. */
function Picture({ trip, canvas }: { trip: Trip; canvas: HTMLCanvasElement }) {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    holder.current?.replaceChildren(canvas);
    const stopFitting = fitCanvas(canvas, () => trip.paint(0));
    let before = performance.now();
    let request = requestAnimationFrame(function paint(now) {
      request = requestAnimationFrame(paint);
      trip.paint(Math.min(Math.max(now - before, 0) / 1000, LONGEST_FRAME));
      before = now;
    });
    return () => {
      cancelAnimationFrame(request);
      stopFitting();
      trip.close();
    };
  }, [trip, canvas]);
  // Play goes on as a dialog closes, so Space must be the creature's again, however the dialog was opened.
  useSignalEffect(() => {
    if (openDialogs.value === 0) holder.current?.focus();
  });
  const label = `${trip.scene.value?.name ?? "Your creature"}, seen from the side. ${"place" in trip.outing ? placeName(trip.outing.place) : "The course"} lies to the right.`;
  return <div ref={holder} class="picture" role="img" aria-label={label} tabIndex={-1} />;
}
