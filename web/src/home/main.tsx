import { mount, Shell } from "../ui/shell";
import "./home.css";
import { signal, useSignal } from "@preact/signals";
import { ArrowRight, GraduationCap, KeyRound, Presentation } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { getJSON } from "../ui/http";
import { lastPlace } from "../ui/last-place";
import { media } from "../ui/media";
import { PersonalCode, usePublicServer } from "../ui/personal-code";
import { ROOMS, type RoomName } from "../ui/rooms";
import { toast } from "../ui/toast";
import type { Gallery } from "./messages.gen";
import { Cross, FilmLoop, Meadow } from "./scenes";
import { Today } from "./today";

const ABOUT: Record<RoomName, { purpose: string; text: string; scene: (gallery: Gallery) => ComponentChildren }> = {
  Sandbox: {
    purpose: "Conway's Game of Life",
    text: "Draw some cells and watch them grow, from a first glider to a trillion. It opens the pattern files you have.",
    scene: ({ gun }) => <FilmLoop film={gun} />,
  },
  Survival: {
    purpose: "Defend a colony",
    text: "Keep a green colony alive against red waves. A run takes minutes, on a phone or a desktop.",
    scene: ({ battle }) => <FilmLoop film={battle} />,
  },
  Lab: {
    purpose: "Breed creatures",
    text: "Grow creatures from DNA, cross them and mutate them. Inheritance is true enough to teach Mendel.",
    scene: (gallery) => <Cross {...gallery} />,
  },
  Wilds: {
    purpose: "Take them outside",
    text: "Drive what you bred by its genes. Catch new DNA, and breed your way through expeditions.",
    scene: (gallery) => <Meadow {...gallery} />,
  },
};

const gallery = signal<Gallery | null>(null);

const roomInTheBar = media("(min-width: 1060px) and (min-height: 481px)");

function SideLinks() {
  const moving = useSignal(false);
  return (
    <div class="side-links row">
      <a class="button button-quiet" href="/class">
        <GraduationCap size={18} aria-hidden="true" />
        Join a class
      </a>
      <a class="button button-quiet" href="/teach">
        <Presentation size={18} aria-hidden="true" />
        Teach a class
      </a>
      {usePublicServer() && (
        <Button tone="quiet" icon={KeyRound} onClick={() => (moving.value = true)}>
          Your personal code
        </Button>
      )}
      {moving.value && (
        <Dialog title="Carry on elsewhere" onClose={() => (moving.value = false)}>
          <PersonalCode />
        </Dialog>
      )}
    </div>
  );
}

function Greeting() {
  const place = lastPlace.value;
  if (!place) return <p class="muted">Vivarium is a workbench for artificial life. Pick a room.</p>;
  return (
    <a class="carry-on" href={place.address}>
      <span class="muted">Carry on in {place.room === "Survival" ? "Survival" : `the ${place.room}`}</span>{" "}
      <strong>{place.title}</strong>
      <ArrowRight size={18} aria-hidden="true" />
    </a>
  );
}

function Home() {
  return (
    <Shell actions={roomInTheBar.value && <SideLinks />}>
      <div class="home">
        <header>
          <h1>Small rules, living things</h1>
          <Greeting />
        </header>
        <ul>
          {ROOMS.map(({ name, path, Icon }) => (
            <li key={name}>
              <a class="card" href={path}>
                <div class="room-picture" aria-hidden="true">
                  {gallery.value && ABOUT[name].scene(gallery.value)}
                </div>
                <h2>
                  <Icon size={20} aria-hidden="true" />
                  {name}
                  <span class="muted small">{ABOUT[name].purpose}</span>
                  <ArrowRight size={18} aria-hidden="true" />
                </h2>
                <p class="muted">{ABOUT[name].text}</p>
              </a>
            </li>
          ))}
        </ul>
        <Today />
        {!roomInTheBar.value && <SideLinks />}
      </div>
    </Shell>
  );
}

mount(<Home />);
// Back can restore the page as it was before the player went to a room.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
// The server answers any unknown address with this page.
if (location.pathname !== "/") toast("There is no page at that address. These are the rooms.", { tone: "warning" });
// The pictures are ornament: without them the page still does its job.
gallery.value = await getJSON<Gallery>("/api/home").catch(() => null);
