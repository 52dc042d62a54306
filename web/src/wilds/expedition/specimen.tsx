import "./specimen.css";
import { useAnswer } from "../../ui/answer";
import { Refusal } from "../../ui/form";
import { capitalised } from "../../ui/words";
import { creaturePath } from "../api";
import type { GeneCount, PartGenes, Penned, Specimen } from "../messages.gen";

export function useSpecimen(expedition: string, creature: number) {
  return useAnswer<Specimen>(creaturePath(creature, expedition));
}

/** A creature's genes, part by part. */
export function Genes({ expedition, creature }: { expedition: string; creature: Penned }) {
  const { value: specimen, error, fresh } = useSpecimen(expedition, creature.id);
  return (
    <>
      <p class="muted small">
        Parts are in their order on the chromosome. <span class="gene gene-split">3|1</span> is three copies on one
        chromosome and one on the other. The larger number shows, and a young inherits either.
      </p>
      <Refusal>{error}</Refusal>
      {specimen && <GeneTable parts={specimen.genes.filter(({ genes }) => genes.length > 0)} stale={!fresh} />}
    </>
  );
}

export function GeneTable({ parts, stale }: { parts: PartGenes[]; stale?: boolean }) {
  return (
    <dl class="gene-table small" aria-busy={stale}>
      {parts.map(({ part, bud, genes }) => (
        <div key={part}>
          <dt class={bud ? "muted" : ""}>
            {capitalised(part)} {bud && "bud"}
          </dt>
          <dd>
            {genes.map((gene) => (
              <Chip key={`${gene.gene} ${gene.dormant}`} {...gene} />
            ))}
          </dd>
        </div>
      ))}
    </dl>
  );
}

function Chip({ gene, copies: [first, second], dormant }: GeneCount) {
  if (dormant) return <span class="gene gene-dormant">dormant {gene}</span>;
  return (
    <span class={first === second ? "gene" : "gene gene-split"}>
      {gene}{" "}
      <span class="figures">
        {first}|{second}
      </span>
    </span>
  );
}
