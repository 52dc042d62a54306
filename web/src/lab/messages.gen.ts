// Code generated from the server's Go types. DO NOT EDIT.

export type Tool = "Breeder" | "Notebook" | "Cloner" | "Mutator" | "Sequencer" | "Autopsy" | "Retrovirus" | "Digitalizer" | "Population";

export interface Adopt {
  species: string;
}

export interface State {
  revision: number;
  lab: View;
  pictures: Record<string, string>;
  outcome: Outcome;
}

export interface Answer {
  study: number;
  answers: Array<string>;
}

export interface Breed {
  a: number;
  b: number;
  size: number;
}

export interface Clone {
  creature: number;
}

export interface CloseStudy {
  study: number;
}

export interface CutOpen {
  creature: number;
}

export interface Discard {
  item: number;
}

export interface Gift {
  code: string;
}

export interface Graft {
  fragment: number;
  creature: number;
  slot: string;
}

export interface ImportDNA {
  file: string;
  name: string;
}

export interface Infect {
  creature: number;
  find: string;
  replace: string;
}

export interface Keep {
  litter: number;
  young: number;
}

export interface KeepFragment {
  part: string;
}

export interface KeepSpecimen {
  code: string;
}

export interface KeepVirus {
  name: string;
  find: string;
  replace: string;
}

export interface Move {
  creature: number;
  pen: number;
}

export interface Mutate {
  creature: number;
  dose: Dose;
}

export interface NamePen {
  pen: number;
  name: string;
}

export interface Recall {
  creature: number;
}

export interface Release {
  creature: number;
}

export interface RemovePen {
  pen: number;
}

export interface Rename {
  creature: number;
  name: string;
}

export interface Rewrite {
  creature: number;
  first: string;
  second: string;
  asNew: boolean;
  was: string;
}

export interface SetFreePlay {
  on: boolean;
}

export interface StartStudy {
  kind: string;
  seed: number;
}

export interface BroodQuery {
  litter: number;
  page: number;
  exact: boolean;
}

export interface Brood {
  broad: boolean;
  count: number;
  pages: number;
  unhatched: number;
  groups: Array<GroupCard>;
}

export interface Letters {
  first: string;
  second: string;
  version: number;
  fingerprint?: string;
}

export interface Draft {
  picture: string;
  description: string;
  warning: string;
  rooms: Array<Room>;
}

export interface FitQuery {
  counts: string;
  ratio: string;
  bySize: boolean;
}

export interface Judgement {
  counts: Array<number>;
  terms: Array<number>;
  fit: Fit;
  verdict: string;
}

export interface FoundingQuery {
  pen?: number;
  code?: string;
  habitat?: string;
}

export interface Founding {
  code: string;
  count: number;
  alleles: Array<NamedAllele>;
  likely: number;
}

export interface CreatureQuery {
  creature: number;
}

export interface GiftCard {
  name: string;
  picture: string;
  description: string;
}

export interface Preview {
  changes: Array<string>;
  picture: string;
}

export interface CountsQuery {
  counts: string;
}

export interface Equilibrium {
  counts: Array<number>;
  frequency: number;
  fit: Fit;
  verdict: string;
}

export interface Birth {
  litter: number;
  young: number;
  creature?: number;
}

export interface Inheritance {
  birth: Birth;
  figure: Figure;
  sealed: boolean;
  gametes: Array<Gamete>;
}

export interface LinkQuery {
  code: string;
}

export interface Experiment {
  settings: Settings;
  stock: string;
  founders?: string;
  followed?: Allele;
}

export interface ChromosomeMap {
  length: number;
  regions: Array<Region>;
  genes: Array<Reading>;
  dormant: Array<Reading>;
}

export interface MarkingQuery {
  cross: TextbookQuery;
  attempt: Attempt;
}

export interface Marking {
  rows: Array<boolean>;
  columns: Array<boolean>;
  cells: Array<Array<boolean>>;
  right: boolean;
  advice: string;
}

export interface Miss {
  order: string;
  why: string;
}

export interface Prognosis {
  length: number;
  hits: Array<Hit>;
  warnings: Array<string>;
  changes: Array<string>;
  picture: string;
}

export interface Report {
  name: string;
  picture: string;
  torso: Finding;
}

export interface Run {
  code: string;
  followed: string;
  results: Results;
  figures: Array<Figure>;
  crowds: Array<Array<Array<Flock>>>;
  broad: boolean;
}

export interface Sheet {
  text: string;
}

export interface Pick {
  experiment: Experiment;
  generation: number;
  island: number;
  place: number;
}

export interface Specimen {
  figure: Figure;
  genotype: string;
  fitness: number;
  code: string;
}

export interface SquareQuery {
  a: number;
  b: number;
  splits: Array<number>;
}

export interface Split {
  position: number;
  gene: string;
  part: string;
}

export interface Square {
  legend: Array<string>;
  recombination: number;
  rows: Array<Chance>;
  columns: Array<Chance>;
  cells: Array<Array<Cell>>;
  phenotypes: Array<Chance>;
}

export interface TallyQuery {
  litters: Array<number>;
  traits: Array<string>;
}

export interface Class {
  label: string;
  count: number;
}

export interface TextbookQuery {
  first: string;
  second: string;
}

export interface TraitMenu {
  varying: Array<string>;
  others: Array<string>;
}

export interface Reference {
  genes: Array<CodeEntry>;
  species: Array<string>;
  kinds: Array<Kind>;
  maxLitter: number;
  maxName: number;
  maxTraits: number;
  stocks: Array<Stock>;
  habitats: Array<Habitat>;
  maxCited: number;
}

export interface Assignment {
  title: string;
  seed: number;
  story: string;
  family?: Array<Member>;
  key: Key;
}

export interface View {
  origin: string;
  pens: Array<Pen>;
  cards: Array<Card>;
  released: Array<Label>;
  lineage: Array<Ancestry>;
  litters: Array<LitterCard>;
  viruses: Array<KeptVirus>;
  fragments: Array<Label>;
  remains: string;
  studies: Array<StudyCard>;
  orders: Array<OrderCard>;
  tools: Array<ToolCard>;
  freePlay: boolean;
}

export interface Outcome {
  creature?: number;
  litter?: number;
  study?: number;
  changes?: Array<string>;
  notice?: string;
  filled?: Array<string>;
  unlocked?: Array<Tool>;
  missed?: string;
}

export interface Dose {
  aim?: string;
  uniform?: boolean;
}

export interface GroupCard {
  label: string;
  picture: string;
  young: Array<number>;
}

export interface Room {
  part: string;
  position: number;
}

export interface Fit {
  chi2: number;
  df: number;
  p: number;
  expected: Array<number>;
  warning?: string;
}

export interface NamedAllele {
  allele: Allele;
  name: string;
}

export interface Figure {
  picture: string;
  description: string;
}

export interface Gamete {
  parent: string;
  lengths: Array<number>;
  from: Array<string>;
  sexes: Array<string>;
  unpaired?: Span;
  stretches: Array<Stretch>;
  genes: Array<Passing>;
}

export interface Settings {
  seed: number;
  size: number;
  generations: number;
  lines: number;
  islands: Array<Island>;
  migration: number;
  mutation: number;
  backMutation: number;
  selfing: number;
  bottleneck: Bottleneck;
}

export interface Allele {
  position: number;
  gene: string;
}

export interface Region {
  part: string;
  bud: boolean;
  spans: Array<Span>;
}

export interface Reading {
  position: number;
  gene: string;
  copies: number;
  chromosomes: Array<number>;
  part: string;
}

export interface Attempt {
  rows: Array<string>;
  columns: Array<string>;
  cells: Array<Array<string>>;
}

export interface Hit {
  chromosome: number;
  position: number;
  part: string;
}

export interface Finding {
  name: string;
  description: string;
  texture: string;
  colour: string;
  red: number;
  green: number;
  blue: number;
  size: number;
  stretch: number;
  angle: number;
  eyes: number;
  wings: number;
  teeth: number;
  genes: Array<string>;
  spans: Array<Span>;
  dna: Array<string>;
  children: Array<Finding>;
}

export interface Results {
  lines: Array<Array<Array<number>>>;
  theory: Array<Array<number>>;
  counts: Array<Array<Count>>;
  genotypes: Array<string>;
}

export interface Flock {
  figure: number;
  genotype: string;
  count: number;
}

export interface Chance {
  label: string;
  chance: number;
}

export interface Cell {
  genotype: string;
  phenotype: string;
  chance: number;
}

export interface CodeEntry {
  name: string;
  sequence: string;
  effect: string;
}

export interface Kind {
  key: string;
  title: string;
  summary: string;
  topic: string;
  guided: boolean;
}

export interface Stock {
  name: string;
  dominant: string;
  recessive: string;
}

export interface Habitat {
  name: string;
  favours: string;
  ground: string;
}

export interface Member {
  name: string;
  generation: number;
  sex: string;
  affected: boolean;
  parents?: Array<number>;
}

export interface Key {
  marks: Array<Mark>;
  working: string;
}

export interface Pen {
  id: number;
  name: string;
}

export interface Card {
  id: number;
  name: string;
  pen: number;
  look: string;
  description: string;
  studied: string;
  sex: string;
  parts: Array<string>;
  buds: Array<string>;
  study: number;
  sealed: boolean;
  fingerprint: string;
}

export interface Label {
  id: number;
  name: string;
}

export interface Ancestry {
  id: number;
  name: string;
  origin: string;
  parents?: Array<number>;
}

export interface LitterCard {
  id: number;
  parents: Array<Label>;
  size: number;
  kept: Array<number>;
  onlyYoung: number;
  study: number;
}

export interface KeptVirus {
  id: number;
  name: string;
  find: string;
  replace: string;
}

export interface StudyCard {
  id: number;
  kind: string;
  seed: number;
  title: string;
  pen: number;
  subject: number;
  story: string;
  hint: string;
  crosses: Array<Breed>;
  traits: Array<string>;
  questions: Array<Question>;
  family?: Array<Member>;
  experiment?: Experiment;
  progress?: Progress;
  key?: Key;
}

export interface OrderCard {
  title: string;
  want: string;
  hint: string;
  filledBy: string;
}

export interface ToolCard {
  tool: Tool;
  owed: number;
}

export interface Span {
  start: number;
  end: number;
}

export interface Stretch {
  chromosome: number;
  span: Span;
}

export interface Passing {
  reading: Reading;
  passed: boolean;
}

export interface Island {
  start: number;
  eras: Array<Era>;
}

export interface Bottleneck {
  from: number;
  lasts: number;
  size: number;
}

export interface Count {
  size: number;
  genotypes: Array<number>;
  fitness: number;
}

export interface Mark {
  question: string;
  answer: string;
  given?: string;
  right?: boolean;
  doubt?: string;
}

export interface Question {
  text: string;
  choices?: Array<string>;
  unit?: string;
  evidence?: boolean;
}

export interface Progress {
  steps: Array<Step>;
  reached: number;
  dose?: string;
}

export interface Era {
  from: number;
  habitat: string;
  fitness: Array<number>;
}

export interface Step {
  title: string;
  text: string;
  tool: Tool;
  creatures?: Array<number>;
  litters?: Array<number>;
}
