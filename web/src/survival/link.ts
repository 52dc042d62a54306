import { batch, computed, signal } from "@preact/signals";
import { Channel } from "../ui/channel";
import { decodeFrame, type Frame } from "./frame";
import type { Choice, Message, Request, RunInfo, Sight } from "./messages.gen";

const SEEN_EVERY = 4; // frames; the server's window is a few times this

interface Handlers {
  open?: () => void;
  message?: (message: Message) => void;
}

/** The page's end of a run, live or replayed: what the server last showed, and what it has yet to answer. */
export class Link {
  readonly run = signal<RunInfo | null>(null);
  readonly frame = signal<Frame | null>(null);
  /** The server's latest word on what is to come. A busy server lets it fall behind the frame. */
  readonly sight = signal<Sight & { current: boolean }>({ current: false });
  readonly socket: Channel<Message, Request>;

  private readonly wish = signal({ playing: false, seq: 0 });
  /** A run is shown only together with its first frame. */
  private announced: RunInfo | null = null;
  /** The run that was playing when it was interrupted. */
  private interrupted: RunInfo | null = null;

  readonly connected = computed(() => this.socket.connection.value.state === "open");
  /** Follows the player's wish at once, and the server's word when that arrives. */
  readonly playing = computed(() => {
    const { playing, seq } = this.wish.value;
    return this.connected.value && (this.socket.answered(seq) ? Boolean(this.frame.value?.playing) : playing);
  });

  constructor(path: string, handlers: Handlers) {
    this.socket = new Channel<Message, Request>(
      path,
      {
        open: handlers.open,
        close: () => this.expect(false, this.socket.nextSeq),
        message: (message) => {
          this.announced = message.run ?? this.announced;
          if (message.sight) this.sight.value = { ...message.sight, current: true };
          handlers.message?.(message);
        },
        binary: (data) => this.receive(data),
      },
      SEEN_EVERY,
    );
  }

  setPlaying(playing: boolean) {
    const seq = this.socket.command({ type: playing ? "play" : "pause" });
    if (seq) this.expect(playing, seq);
  }

  interrupt() {
    if (!this.playing.value) return;
    this.interrupted = this.run.value;
    this.setPlaying(false);
  }

  endInterruption(resume: boolean) {
    if (resume && this.interrupted && this.interrupted === this.run.value) this.setPlaying(true);
    this.interrupted = null;
  }

  /** Asks for a new run, which starts paused. */
  restart(choice?: Choice) {
    this.interrupted = null;
    const seq = this.socket.command({ type: "restart", choice });
    if (seq) this.expect(false, seq);
  }

  private expect(playing: boolean, seq: number) {
    this.wish.value = { playing, seq };
  }

  private receive(data: ArrayBuffer) {
    if (!this.announced) return;
    const frame = decodeFrame(data, this.announced);
    batch(() => {
      this.run.value = this.announced;
      this.frame.value = frame;
      this.sight.value = frame.sight ? { ...frame.sight, current: true } : { ...this.sight.value, current: false };
      this.socket.receive(frame);
    });
    this.socket.acknowledge();
  }
}
