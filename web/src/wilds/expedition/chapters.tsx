import "./chapters.css";
import { useAnswer } from "../../ui/answer";
import { Refusal } from "../../ui/form";
import { goToBench } from "../address";
import type { ExpeditionCard, Expeditions } from "../messages.gen";
import { Postcard } from "../postcard";
import { countMoves } from "../words";
import { MedalBadge, SignIcon } from "./signs";

/** The expeditions to choose from. All are open, and the first that is not yet crossed is pointed out. */
export function Chapters() {
  const { value, error } = useAnswer<Expeditions>("/api/wilds/expeditions");
  if (!value) return <Refusal>{error}</Refusal>;
  const { chapters, daily } = value;
  const next = chapters.flatMap(({ expeditions }) => expeditions).find(({ best }) => !best);
  return (
    <>
      <button type="button" class="daily" onClick={() => goToBench(daily.name)}>
        <Postcard places={daily.route.map(({ place }) => place)} />
        <span class="trek">
          <Summary card={daily} story={`A new land for ${daily.day}, with a top ten.`} />
        </span>
      </button>
      {chapters.map(({ title, summary, expeditions }, i) => (
        <section key={title} class="camp-section">
          <header>
            <h2 data-focus-first={expeditions.some((card) => card === next) || undefined}>
              {i + 1}. {title}
            </h2>
            <p class="muted">
              {expeditions.filter(({ best }) => best).length} of {expeditions.length} <span>crossed</span>
            </p>
          </header>
          <p class="chapter-summary muted">{summary}</p>
          <div class="treks">
            {expeditions.map((card) => (
              <button
                key={card.name}
                type="button"
                class="trek"
                aria-current={card === next ? "step" : undefined}
                onClick={() => goToBench(card.name)}
              >
                <Summary card={card} story={card.story} />
              </button>
            ))}
          </div>
        </section>
      ))}
    </>
  );
}

function Summary({ card: { title, route, par, moves, best }, story }: { card: ExpeditionCard; story: string }) {
  const progress = best ? countMoves(best.moves) : moves > 0 && `${countMoves(moves)} so far`;
  return (
    <>
      <span class="trek-line">
        <strong>{title}</strong> {best && <MedalBadge medal={best.medal} />}
      </span>
      <span class="muted small">{story}</span>
      <span class="trek-line">
        <span class="trek-route">
          {route.map((sign, i) => (
            <SignIcon key={i} sign={sign} />
          ))}
        </span>
        <span class="muted small">{progress ? `${progress}, par ${par}` : `Par ${par}`}</span>
      </span>
    </>
  );
}
