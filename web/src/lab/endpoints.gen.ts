// Code generated from the server's Go types. DO NOT EDIT.
import type * as go from "./messages.gen";

export interface Commands {
  adopt: { takes: go.Adopt; gives: go.State };
  answer: { takes: go.Answer; gives: go.State };
  breed: { takes: go.Breed; gives: go.State };
  clone: { takes: go.Clone; gives: go.State };
  closeStudy: { takes: go.CloseStudy; gives: go.State };
  cutOpen: { takes: go.CutOpen; gives: go.State };
  discard: { takes: go.Discard; gives: go.State };
  gift: { takes: go.Gift; gives: go.State };
  graft: { takes: go.Graft; gives: go.State };
  importDNA: { takes: go.ImportDNA; gives: go.State };
  infect: { takes: go.Infect; gives: go.State };
  keep: { takes: go.Keep; gives: go.State };
  keepFragment: { takes: go.KeepFragment; gives: go.State };
  keepSpecimen: { takes: go.KeepSpecimen; gives: go.State };
  keepVirus: { takes: go.KeepVirus; gives: go.State };
  move: { takes: go.Move; gives: go.State };
  mutate: { takes: go.Mutate; gives: go.State };
  namePen: { takes: go.NamePen; gives: go.State };
  recall: { takes: go.Recall; gives: go.State };
  release: { takes: go.Release; gives: go.State };
  removePen: { takes: go.RemovePen; gives: go.State };
  rename: { takes: go.Rename; gives: go.State };
  rewrite: { takes: go.Rewrite; gives: go.State };
  setFreePlay: { takes: go.SetFreePlay; gives: go.State };
  startStudy: { takes: go.StartStudy; gives: go.State };
}

export interface Questions {
  brood: { takes: go.BroodQuery; gives: go.Brood };
  draft: { takes: go.Letters; gives: go.Draft };
  fit: { takes: go.FitQuery; gives: go.Judgement };
  founding: { takes: go.FoundingQuery; gives: go.Founding };
  giftCode: { takes: go.CreatureQuery; gives: go.Gift };
  giftPreview: { takes: go.Gift; gives: go.GiftCard };
  grafted: { takes: go.Graft; gives: go.Preview };
  hardyWeinberg: { takes: go.CountsQuery; gives: go.Equilibrium };
  inheritance: { takes: go.Birth; gives: go.Inheritance };
  letters: { takes: go.CreatureQuery; gives: go.Letters };
  linkedRun: { takes: go.LinkQuery; gives: go.Experiment };
  map: { takes: go.CreatureQuery; gives: go.ChromosomeMap };
  marking: { takes: go.MarkingQuery; gives: go.Marking };
  misses: { takes: go.CreatureQuery; gives: Array<go.Miss> };
  prognosis: { takes: go.Infect; gives: go.Prognosis };
  report: { takes: Record<string, never>; gives: go.Report };
  run: { takes: go.Experiment; gives: go.Run };
  runSheet: { takes: go.Experiment; gives: go.Sheet };
  specimen: { takes: go.Pick; gives: go.Specimen };
  splits: { takes: go.SquareQuery; gives: Array<go.Split> };
  square: { takes: go.SquareQuery; gives: go.Square };
  tally: { takes: go.TallyQuery; gives: Array<go.Class> };
  textbook: { takes: go.TextbookQuery; gives: go.Square };
  traits: { takes: go.TallyQuery; gives: go.TraitMenu };
}
