import "./notebook.css";
import { Segmented } from "../../ui/form";
import { notebookPage } from "../bench";
import { Pedigree } from "./pedigree";
import { Punnett } from "./punnett";
import { Tally } from "./tally";

const PAGES = [
  { value: "tally", label: "Tally and test" },
  { value: "punnett", label: "Punnett" },
  { value: "pedigree", label: "Pedigree" },
] as const;

export function Notebook() {
  const Page = { tally: Tally, punnett: Punnett, pedigree: Pedigree }[notebookPage.value];
  return (
    <>
      <Segmented
        label="Page"
        value={notebookPage.value}
        options={PAGES}
        onChange={(page) => (notebookPage.value = page)}
      />
      <Page />
    </>
  );
}
