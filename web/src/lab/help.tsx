import { reference } from "./store";

export function Help() {
  return (
    <>
      <p>
        Every creature is grown from its DNA. Drag a card to a tool or a pen, or open it for the same choices. Orders
        unlock the tools one by one; free play opens them all, and lessons need no unlocking.
      </p>
      <p>
        Genes are read from left to right. <code>begin</code> starts a part on the current one and <code>end</code>{" "}
        concludes it. A part inherits its parent's coat, but not its organs, and is an unseen bud until it is inflated.
        A gene works if either chromosome has it, so a working gene is dominant and a broken one recessive. Two
        different genes in one place both work.
      </p>
      <h3>The code book</h3>
      <table class="code-book small">
        <tbody>
          {reference.value.genes.map(({ name, sequence, effect }) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              <td class="letters">{sequence}</td>
              <td class="muted">{effect}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p>On fur, red with green makes brown and hides blue. On leaves, green weakens the other two.</p>
    </>
  );
}
