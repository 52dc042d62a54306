import "./fit.css";
import type { ComponentChildren } from "preact";
import { Warning } from "../../ui/form";
import type { Fit } from "../messages.gen";

export const USUAL_RATIOS = ["1:1", "2:1", "3:1", "1:2:1", "1:1:1:1", "9:3:3:1", "12:3:1", "9:3:4", "9:7"];

interface FitProps {
  names: string[];
  /** The terms of the ratio, if the test is of one. */
  terms?: number[];
  counts: number[];
  fit: Fit;
  verdict: string;
  fresh: boolean;
  children?: ComponentChildren;
}

/** The working and the result of a chi-square test. */
export function FitView({ names, terms, counts, fit, verdict, fresh, children }: FitProps) {
  return (
    <div class="stack figures" aria-busy={!fresh}>
      <table class="ledger" aria-label={terms ? "Classes and their terms" : "Classes"}>
        <thead>
          <tr>
            <th scope="col">Class</th>
            {terms && <th scope="col">Term</th>}
            <th scope="col">Seen</th>
            <th scope="col">Expected</th>
          </tr>
        </thead>
        <tbody>
          {fit.expected.map((expected, index) => (
            <tr key={index}>
              <th scope="row">{names[index]}</th>
              {terms && <td>{terms[index]}</td>}
              <td>{counts[index]}</td>
              <td>{Number(expected.toFixed(2))}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {children}
      <p class="statistic">
        χ² = {fit.chi2.toFixed(4)}, df&nbsp;=&nbsp;{fit.df}, p&nbsp;=&nbsp;{fit.p}
      </p>
      <p>{verdict}</p>
      <Warning text={fit.warning} />
    </div>
  );
}
