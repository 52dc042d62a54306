import "./notebook.css";
import { Segmented } from "../../ui/form";
import { notebookPage } from "../bench";
import { Meiosis } from "./meiosis";
import { Pedigree } from "./pedigree";
import { Punnett } from "./punnett";
import { Tally } from "./tally";

const PAGES = [
  { value: "tally", label: "Tally" },
  { value: "punnett", label: "Punnett" },
  { value: "pedigree", label: "Pedigree" },
  { value: "meiosis", label: "Meiosis" },
] as const;

export function Notebook() {
  const Page = { tally: Tally, punnett: Punnett, pedigree: Pedigree, meiosis: Meiosis }[notebookPage.value];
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
