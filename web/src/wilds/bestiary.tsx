import "./bestiary.css";
import { Gift } from "lucide-preact";
import { useAnswer } from "../ui/answer";
import { IconButton } from "../ui/button";
import { Refusal } from "../ui/form";
import { copyGift, giftLink } from "../ui/gift";
import { pictureAddress } from "../ui/picture";
import { capitalised } from "../ui/words";
import type { Bestiary, BredEntry, GeneSources, WildEntry } from "./messages.gen";
import { describe } from "./words";

/** What the player has met, caught and bred. */
export function BestiaryTab() {
  const { value: book, error } = useAnswer<Bestiary>("/api/wilds/bestiary");
  if (!book) return <Refusal>{error}</Refusal>;
  const count = (what: "met" | "caught") => book.wild.filter((entry) => entry[what]).length;
  return (
    <>
      <section class="camp-section">
        <header>
          <h2>Wild species</h2>
          <p class="muted">
            {count("met")} met, {count("caught")} caught, of {book.wild.length}
          </p>
        </header>
        <ul class="beasts">
          {book.wild.map((entry) => (
            <Wild key={entry.species} {...entry} />
          ))}
        </ul>
      </section>
      <section class="camp-section">
        <header>
          <h2>Where each gene was found</h2>
        </header>
        <ul class="gene-sources">
          {book.genes.map((entry) => (
            <Sources key={entry.gene} {...entry} />
          ))}
        </ul>
      </section>
      <section class="camp-section">
        <header>
          <h2>Bred by you</h2>
        </header>
        <ul class="beasts">
          {book.bred.map((entry, i) => (
            <Bred key={i} {...entry} />
          ))}
        </ul>
        {book.bred.length === 0 && <p class="muted">Nothing yet. Breed in the Lab, or finish an expedition.</p>}
      </section>
    </>
  );
}

function Wild({ species, picture, traits, met, caught }: WildEntry) {
  return (
    <li class={met ? "beast" : "beast beast-unknown"}>
      <img src={pictureAddress(picture)} alt="" />
      <strong>{met ? capitalised(species) : "Not met yet"}</strong>
      {caught && <span class="muted small">{describe(traits)}</span>}
      {met && <span class="small">Met: {met}</span>}
      {met && (
        <span class={caught ? "small beast-caught" : "small muted"}>
          {caught ? `Caught: ${caught}` : "Not caught yet"}
        </span>
      )}
    </li>
  );
}

function Sources({ gene, effect, sources }: GeneSources) {
  return (
    <li class="panel">
      <h3>
        {gene} <span class="muted small">{effect}</span>
      </h3>
      {sources.map(({ species, parts, where }) => (
        <p key={species} class="small">
          {species}, in the {parts.join(", ")}. <span class="muted">{where}.</span>
        </p>
      ))}
      {sources.length === 0 && <p class="small muted">Not found yet. Something wild has it.</p>}
    </li>
  );
}

function Bred({ name, where, picture, traits, gift }: BredEntry) {
  return (
    <li class="beast">
      <img src={pictureAddress(picture)} loading="lazy" alt="" />
      <strong>{name}</strong>
      <span class="muted small">{describe(traits)}</span>
      <span class="small">{where}</span>
      <a class="small" href={giftLink(gift)}>
        Copy to your Lab
      </a>
      <IconButton
        icon={Gift}
        label={`Give ${name} to a friend`}
        onClick={() => copyGift(name, Promise.resolve(gift))}
      />
    </li>
  );
}
