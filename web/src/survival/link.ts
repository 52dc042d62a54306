import { batch, computed, signal } from "@preact/signals";
import { LiveSocket } from "../ui/socket";
import { decodeFrame, type Frame } from "./frame";
import type { Choice, Message, Request, RunInfo } from "./messages.gen";

const SEEN_EVERY = 4; // frames; the server's window is a few times this

interface Handlers {
  open?: () => void;
  message?: (message: Message) => void;
}

/** The page's end of a run, live or replayed: what the server last showed, and what it has yet to answer. */
export class Link {
  readonly run = signal<RunInfo | null>(null);
  readonly frame = signal<Frame | null>(null);
  readonly socket: LiveSocket<Message, Request>;

  private readonly lastSeq = signal(0);
  private readonly wish = signal({ playing: false, seq: 0 });
  /** A run is shown only together with its first frame. */
  private announced: RunInfo | null = null;

  readonly connected = computed(() => this.socket.connection.value.state === "open");
  /** Whether every request has been answered. */
  readonly settled = computed(() => this.answered(this.lastSeq.value));
  /** Follows the player's wish at once, and the server's word when that arrives. */
  readonly playing = computed(() => {
    const { playing, seq } = this.wish.value;
    return this.connected.value && (this.answered(seq) ? Boolean(this.frame.value?.playing) : playing);
  });

  constructor(path: string, handlers: Handlers) {
    this.socket = new LiveSocket(path, {
      open: handlers.open,
      close: () => this.expect(false, this.lastSeq.value + 1),
      message: (message) => {
        this.announced = message.run ?? this.announced;
        handlers.message?.(message);
      },
      binary: (data) => this.receive(data),
    });
  }

  /** Returns the request's number, or 0 if there is no connection. */
  send(request: Request): number {
    const seq = this.lastSeq.peek() + 1;
    if (!this.socket.send({ ...request, seq })) return 0;
    this.lastSeq.value = seq;
    return seq;
  }

  answered(seq: number): boolean {
    return (this.frame.value?.ack ?? 0) >= seq;
  }

  setPlaying(playing: boolean) {
    const seq = this.send({ type: playing ? "play" : "pause" });
    if (seq) this.expect(playing, seq);
  }

  /** Asks for a new run, which starts paused. */
  restart(choice: Choice) {
    const seq = this.send({ type: "restart", choice });
    if (seq) this.expect(false, seq);
  }

  private expect(playing: boolean, seq: number) {
    this.wish.value = { playing, seq };
  }

  private receive(data: ArrayBuffer) {
    if (!this.announced) return;
    const frame = decodeFrame(data, this.announced);
    if (frame.frame % SEEN_EVERY === 0) this.socket.send({ type: "seen", value: frame.frame });
    batch(() => {
      this.run.value = this.announced;
      this.frame.value = frame;
    });
  }
}
