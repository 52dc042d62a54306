// Code generated from the server's Go types. DO NOT EDIT.

export type Form = "lesson" | "problem" | "run" | "expedition";

export type State = "open" | "closed" | "released";

export type Status = "not begun" | "working" | "stuck" | "handed in";

export interface Board {
  class: Class;
  code: string;
  idleDays: number;
  tasks: Array<Task>;
  rows: Array<Row>;
}

export interface Made {
  class: Class;
  secret: string;
}

export interface Naming {
  name: string;
}

export interface Settings {
  name?: string;
  joinable?: boolean;
}

export interface Code {
  code: string;
}

export interface Invitation {
  ways: Array<Way>;
  local: boolean;
}

export interface Menu {
  offers: Array<Offer>;
  maxTries: number;
}

export interface Terms {
  form: Form;
  subject: string;
  shared: boolean;
  tries: number;
  title: string;
}

export interface Amendment {
  state?: State;
  tries?: number;
}

export interface Findings {
  sheet?: Sheet;
  traits: Array<string>;
  tallies: Array<Tally>;
  graph?: Graph;
  questions: Array<Question>;
}

export interface Report {
  sheet: Sheet;
  traits: Array<string>;
  crosses?: Array<CrossRecord>;
  moves?: Array<string>;
  graph?: Graph;
  tries?: Array<MarkedTry>;
}

export interface Place {
  class: string;
  pupil: Pupil;
  work: Array<Standing>;
}

export interface Joining {
  code: string;
  name: string;
}

export interface Desk {
  task: string;
  title: string;
  form: Form;
  state: State;
  tries: number;
  used: number;
  begun: boolean;
  asking: boolean;
  score?: Score;
  class: string;
  pupil: string;
  answers?: Array<string>;
  experiment?: Experiment;
  changed?: boolean;
}

export interface Hand {
  raised: boolean;
}

export interface Answers {
  try: number;
  answers: Array<string>;
}

export interface Watched {
  experiment: Experiment;
  generation: number;
}

export interface Class {
  id: string;
  name: string;
  joinable: boolean;
}

export interface Task {
  form: Form;
  subject: string;
  shared: boolean;
  tries: number;
  title: string;
  id: string;
  state: State;
}

export interface Row {
  id: string;
  name: string;
  cells: Array<Cell>;
}

export interface Way {
  address: string;
  qr: string;
}

export interface Offer {
  form: Form;
  subject: string;
  topic: string;
  title: string;
  summary: string;
  seeded: boolean;
}

export interface Sheet {
  story: string;
  family?: Array<Member>;
  key?: Key;
}

export interface Tally {
  cross: string;
  pupils: number;
  young: number;
  unhatched: number;
  counts: Array<Count>;
}

export interface Graph {
  settings: PopulationSettings;
  theory: Array<Array<number>>;
  lines: Array<NamedLine>;
}

export interface Question {
  text: string;
  right: number;
  wrong: number;
  mistakes: Array<Mistake>;
}

export interface CrossRecord {
  litter: number;
  parents: string;
  cross: string;
  size: number;
  counts: Array<Count>;
}

export interface MarkedTry {
  try: number;
  at: string;
  score: Score;
  marks?: Array<Mark>;
}

export interface Pupil {
  id: string;
  name: string;
}

export interface Standing {
  task: string;
  title: string;
  form: Form;
  state: State;
  tries: number;
  used: number;
  begun: boolean;
  asking: boolean;
  score?: Score;
}

export interface Score {
  points: number;
  outOf: number;
}

export interface Experiment {
  settings: PopulationSettings;
  stock: string;
  founders?: string;
  followed?: Allele;
}

export interface Cell {
  status: Status;
  note: string;
  asking?: boolean;
  score?: Score;
  used: number;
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

export interface Count {
  scores: Array<string>;
  young: number;
}

export interface PopulationSettings {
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

export interface NamedLine {
  pupil: string;
  line: Array<Array<number>>;
}

export interface Mistake {
  given: string;
  answer: string;
  pupils: Array<string>;
}

export interface Mark {
  question: string;
  answer: string;
  given?: string;
  right?: boolean;
  doubt?: string;
}

export interface Allele {
  position: number;
  gene: string;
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

export interface Era {
  from: number;
  habitat: string;
  fitness: Array<number>;
}
