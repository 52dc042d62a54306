import { ArrowLeft, ArrowRight, Play } from "lucide-preact";
import { Button } from "../../ui/button";
import { Shell } from "../../ui/shell";
import { SoundButton } from "../../ui/sound";
import { PUZZLES, puzzleAddress } from "../addresses";
import { Missing } from "../missing";
import { Rules } from "../rules";
import type { Attempt } from "./attempt";
import { Retry, Table } from "./table";

export function PuzzlePage({ attempt }: { attempt: Attempt }) {
  const { link } = attempt;
  const puzzle = attempt.puzzle.value;
  const { state, reason = "" } = link.socket.connection.value;
  if (state === "refused" && !puzzle) return <Missing title="This puzzle cannot be shown" reason={reason} />;
  const goOn = () => location.assign(puzzle?.next ? puzzleAddress(puzzle.next) : PUZZLES);
  const heading = (
    <header>
      <a class="button button-quiet button-icon" href={PUZZLES} aria-label="All puzzles" title="All puzzles">
        <ArrowLeft size={18} aria-hidden="true" />
      </a>
      <h2>{puzzle?.title}</h2>
    </header>
  );
  return (
    <Shell
      room="Survival"
      socket={link.socket}
      shortcuts={attempt.keys(goOn)}
      help={<Rules />}
      actions={<SoundButton />}
    >
      <div class="puzzle">
        <Table attempt={attempt} heading={heading} tip={puzzle?.foresight === false ? "Foresight is off." : ""}>
          <div class="table-buttons">
            {link.frame.value?.generation === 0 && !link.playing.value && (
              <Button key="play" icon={Play} onClick={() => link.setPlaying(true)}>
                Play
              </Button>
            )}
            <Retry attempt={attempt} />
            {attempt.won.value && (
              <Button key="next" icon={ArrowRight} tone="primary" onClick={goOn}>
                {puzzle?.next ? "Next" : "All puzzles"}
              </Button>
            )}
          </div>
        </Table>
      </div>
    </Shell>
  );
}
