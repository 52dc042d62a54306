// Code generated from the server's Go types. DO NOT EDIT.

export type Place = "range" | "meadow" | "chasm" | "tundra" | "thicket" | "cave" | "desert" | "blight";

export type EventKind = "snapped" | "hit" | "stunned" | "caught" | "missed" | "ate" | "trampled" | "cut" | "clicked" | "opened";

export type Ending = "solved" | "beaten" | "recalled";

export type Mood = "angry" | "scared" | "asleep";

export type StretchKind = "clearing" | "gorge" | "snow" | "sand" | "vents" | "darkness" | "spores" | "brambles" | "tunnel" | "latch" | "ice" | "mire" | "canopy" | "sleeper" | "levers" | "garden";

export type Tool = "cross" | "dose" | "graft" | "infect";

export type Medal = "gold" | "silver" | "bronze";

export interface Camp {
  creatures: Array<Candidate>;
  challenges: Array<Challenge>;
  records: Record<string, Best>;
}

export interface Controller {
  picture: string;
  parts: Array<Proposal>;
  bindings: Array<Binding>;
  defaults: Array<Binding>;
  keys: Array<string>;
  most: number;
}

export interface Match {
  parts: Array<string>;
  walks?: boolean;
  error?: string;
}

export interface Request {
  seq?: number;
  seen?: number;
  keys?: Array<string>;
  paused?: boolean;
  rebind?: boolean;
}

export interface Update {
  scene?: Scene;
  controls?: Array<Control>;
  frame?: Frame;
  catch?: Catch;
  result?: Result;
  warning?: string;
}

export interface Shared {
  sequence: string;
  gene?: string;
  others: Array<string>;
}

export interface Expeditions {
  chapters: Array<Chapter>;
  daily: ExpeditionCard;
}

export interface Bench {
  name: string;
  title: string;
  story: string;
  day?: string;
  route: Array<Sign>;
  par: number;
  moves: number;
  best?: Standing;
  version: number;
  tools: Array<Tool>;
  bindings: number;
  hints: Array<string>;
  hintsLeft: number;
  litters: Array<Litter>;
  pictures: Record<string, string>;
  codeBook: Array<CodeEntry>;
  next?: string;
  task?: string;
  try: number;
  top: Array<Ranked>;
  player: string;
}

export interface Order {
  version: number;
  step?: Step;
}

export interface Specimen {
  picture: string;
  traits: Traits;
  flies: boolean;
  genes: Array<PartGenes>;
  changes: Array<string>;
  holders: Array<string>;
}

export interface Bestiary {
  wild: Array<WildEntry>;
  genes: Array<GeneSources>;
  bred: Array<BredEntry>;
}

export interface Candidate {
  id: number;
  name: string;
  picture: string;
  traits: Traits;
}

export interface Challenge {
  place: Place;
  needs: string;
  story: string;
}

export interface Best {
  seconds: number;
  creature: string;
}

export interface Proposal {
  part: string;
  sequence: string;
}

export interface Binding {
  key: string;
  sequence: string;
}

export interface Scene {
  name: string;
  ground: Array<[number, number]>;
  zones: Array<Zone>;
  start: number;
  goal: number;
  stepsPerSecond: number;
  cellSize: number;
  gridRows: number;
  gridBottom: number;
  obstacles?: Array<Obstacle>;
}

export interface Control {
  key: string;
  label: string;
}

export interface Frame {
  number: number;
  ack: number;
  step: number;
  figures?: Array<Figure>;
  poses: Array<Pose>;
  cells?: Cells;
  brambles?: Array<Bramble>;
  obstacles?: Array<ObstacleState>;
  canEat?: boolean;
  events?: Array<Event>;
  health: number;
  energy: number;
  harshness: number;
  sight: number;
  winded?: boolean;
  catchable?: number;
  trouble?: string;
  hint?: string;
}

export interface Catch {
  creature: number;
  name: string;
  picture: string;
  traits: Traits;
  news: Array<string>;
}

export interface Result {
  ending: Ending;
  seconds: number;
  trouble?: string;
  reason?: string;
  hint?: string;
  best?: Best;
  standing?: Standing;
}

export interface Chapter {
  title: string;
  summary: string;
  expeditions: Array<ExpeditionCard>;
}

export interface ExpeditionCard {
  name: string;
  title: string;
  story: string;
  day?: string;
  route: Array<Sign>;
  par: number;
  moves: number;
  best?: Standing;
}

export interface Sign {
  kind: StretchKind;
  place: Place;
  title: string;
  detail: string;
}

export interface Standing {
  moves: number;
  seconds: number;
  medal: Medal;
}

export interface Litter {
  move: number;
  title: string;
  creatures: Array<Penned>;
}

export interface CodeEntry {
  name: string;
  sequence: string;
  effect: string;
}

export interface Ranked {
  moves: number;
  seconds: number;
  name: string;
  own: boolean;
}

export interface Step {
  tool: Tool;
  creature: number;
  other?: number;
  slot?: string;
  part?: string;
  find?: string;
  replace?: string;
  stretch?: number;
}

export interface Traits {
  legs: number;
  wings: number;
  teeth: number;
  eyes: number;
  lift: number;
  fur: number;
  leaves: number;
  scales: number;
  height: number;
  weight: number;
}

export interface PartGenes {
  part: string;
  bud: boolean;
  genes: Array<GeneCount>;
}

export interface WildEntry {
  met: string;
  caught?: string;
  species: string;
  picture: string;
  traits: Traits;
}

export interface GeneSources {
  gene: string;
  effect: string;
  sources: Array<Source>;
}

export interface BredEntry {
  name: string;
  where: string;
  picture: string;
  traits: Traits;
  gift: string;
}

export interface Zone {
  place: Place;
  from: number;
  to: number;
}

export interface Obstacle {
  kind: StretchKind;
  place: Place;
  title: string;
  detail: string;
  from: number;
  to: number;
  limit: number;
  levers?: Array<string>;
  trellis?: Trellis;
}

export interface Figure {
  animal: number;
  species: string;
  scale: number;
  vigour: number;
  pieces: Array<Piece>;
}

export interface Pose {
  animal: number;
  x: number;
  y: number;
  top: number;
  facing: number;
  parts: Array<number>;
  vigour?: number;
  daze?: number;
  mood?: Mood;
}

export interface Cells {
  moss: Array<number>;
  blight: Array<number>;
}

export interface Bramble {
  x: number;
  left: number;
}

export interface ObstacleState {
  progress?: number;
  open?: boolean;
  cells?: Cells;
}

export interface Event {
  kind: EventKind;
  animal: number;
  x: number;
  y: number;
  force?: number;
}

export interface Penned {
  id: number;
  name: string;
  look: string;
  alike: number;
  traits: Traits;
  flies: boolean;
}

export interface GeneCount {
  gene: string;
  copies: [number, number];
  dormant: boolean;
}

export interface Source {
  species: string;
  parts: Array<string>;
  where: string;
}

export interface Trellis {
  columns: number;
  rows: number;
  cellSize: number;
  reach: number;
}

export interface Piece {
  art: string;
  angle: number;
  width: number;
  height: number;
}
