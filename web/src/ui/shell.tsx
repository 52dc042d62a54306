import "./tokens.css";
import "./base.css";
import "./shell.css";
import { type ReadonlySignal, useSignal } from "@preact/signals";
import { CircleHelp, WifiOff } from "lucide-preact";
import { type ComponentChildren, render } from "preact";
import { startAnalytics } from "./analytics";
import { Button, IconButton } from "./button";
import { Dialog, QuestionDialog } from "./dialog";
import { dropSecondClicks } from "./double-click";
import logo from "./favicon.svg";
import { watchFocus } from "./focus";
import { watchForLeaving } from "./player";
import { ROOMS, type RoomName } from "./rooms";
import { type Shortcut, ShortcutList, useShortcuts } from "./shortcuts";
import type { Connection } from "./socket";
import { Toasts } from "./toast";
import { asSentence } from "./words";

interface Reconnectable {
  connection: ReadonlySignal<Connection>;
  connect(): void;
}

interface ShellProps {
  /** Left out on the home page. */
  room?: RoomName;
  /** The room's keys, which the shell listens for and lists. */
  shortcuts?: readonly Shortcut[];
  /** What the help dialog says above the keys. */
  help?: ComponentChildren;
  /** Controls for the end of the top bar. A phone has room for one icon button. */
  actions?: ComponentChildren;
  socket?: Reconnectable;
  children: ComponentChildren;
}

/** The frame around every room: navigation, help, notices and the connection's state. */
export function Shell({ room, shortcuts = [], help, actions, socket, children }: ShellProps) {
  const helping = useSignal(false);
  const showHelp = () => {
    helping.value = room !== undefined;
  };
  const keys = [...shortcuts, { keys: ["?"], label: "Help and keys", run: showHelp }];
  useShortcuts(keys);

  return (
    <div class="shell">
      <header class="shell-bar">
        <a class="shell-home" href="/" aria-label="Vivarium home">
          <img src={logo} width={28} height={28} alt="" />
          <span>Vivarium</span>
        </a>
        <nav aria-label="Rooms">
          {ROOMS.map(({ name, path, Icon }) => (
            <a key={name} href={path} title={name} aria-label={name} aria-current={name === room ? "page" : undefined}>
              <Icon size={18} aria-hidden="true" />
              <span>{name}</span>
            </a>
          ))}
        </nav>
        <div class="shell-actions">
          {actions}
          {room && <IconButton icon={CircleHelp} label="Help" shortcut="?" onClick={showHelp} />}
        </div>
      </header>
      <main class="shell-room">
        {room && <h1 class="visually-hidden">{room}</h1>}
        {children}
        {socket && <ConnectionBanner socket={socket} />}
      </main>
      {helping.value && (
        <Dialog title={`${room} help`} wide onClose={() => (helping.value = false)}>
          {help}
          <h3>Keys</h3>
          <ShortcutList shortcuts={keys} />
        </Dialog>
      )}
      <QuestionDialog />
      <Toasts />
    </div>
  );
}

function ConnectionBanner({ socket }: { socket: Reconnectable }) {
  const { state, reason } = socket.connection.value;
  if (state === "open" || state === "connecting") return null;
  return (
    <div class="connection floating" role="alert">
      <WifiOff size={18} aria-hidden="true" />
      <p>
        {asSentence(reason || "Connection lost")}. {state === "lost" && "Reconnecting…"}
      </p>
      {state === "refused" && <Button onClick={() => socket.connect()}>Continue here</Button>}
    </div>
  );
}

/** Starts a page. */
export function mount(page: ComponentChildren) {
  startAnalytics();
  watchForLeaving();
  watchFocus();
  dropSecondClicks();
  render(page, document.getElementById("app") ?? document.body);
}
