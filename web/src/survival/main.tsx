import { mount } from "../ui/shell";
import { Game } from "./game";
import { Play } from "./play";
import { playSounds } from "./sound";
import { Replay, Watch } from "./watch";

const scoreId = new URLSearchParams(location.search).get("replay");
if (scoreId) {
  mount(<Watch replay={new Replay(scoreId)} />);
} else {
  const game = new Game();
  playSounds(game.link);
  mount(<Play game={game} />);
}
