import { CircleAlert, Replace } from "lucide-preact";
import { IconButton } from "../../ui/button";
import { Empty } from "../../ui/empty";
import { getJSON } from "../../ui/http";
import { reducedMotion } from "../../ui/media";
import type { Exhibit } from "../messages.gen";
import { session } from "../session";
import { closeDialog } from "../state";
import { useAnswer } from "./hooks";

const GALLERY = "/api/sandbox/gallery";

interface GalleryProps {
  /** The world's rule, without its grid. */
  current: string;
  /** Keeps the cells, and changes their rule. */
  apply: (rule: string) => void;
}

function Card({ exhibit: { name, rule, description }, current, apply }: GalleryProps & { exhibit: Exhibit }) {
  const play = () => {
    session.send({ op: "example", text: name });
    closeDialog();
  };
  const picture = `${GALLERY}/${encodeURIComponent(name)}.${reducedMotion.value ? "png" : "gif"}`;
  return (
    <li aria-current={rule === current}>
      <button type="button" title={`Play an example of ${rule}`} onClick={play}>
        <img src={picture} alt="" loading="lazy" />
        <span class="small muted">
          <strong>{name}</strong>
          {description}
        </span>
      </button>
      <IconButton icon={Replace} label={`Run this world by ${name}`} onClick={() => apply(rule)} />
    </li>
  );
}

/** Rules that can be chosen by eye. */
export function Gallery(props: GalleryProps) {
  const { answer: exhibits = [], failure } = useAnswer((signal) => getJSON<Exhibit[]>(GALLERY, signal));
  return (
    <div class="gallery">
      {failure && (
        <Empty icon={CircleAlert} title="The gallery did not load">
          {failure}
        </Empty>
      )}
      {[...new Set(exhibits.map(({ group }) => group))].map((group) => (
        <section key={group} style={{ "--cards": exhibits.filter((exhibit) => exhibit.group === group).length }}>
          <h3>{group}</h3>
          <ul>
            {exhibits
              .filter((exhibit) => exhibit.group === group)
              .map((exhibit) => (
                <Card key={exhibit.name} exhibit={exhibit} {...props} />
              ))}
          </ul>
        </section>
      ))}
    </div>
  );
}
