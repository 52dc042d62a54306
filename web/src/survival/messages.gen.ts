// Code generated from the server's Go types. DO NOT EDIT.

export type Difficulty = "easy" | "normal" | "hard";

export type RequestType = "join" | "restart" | "play" | "pause" | "command" | "aim" | "seek" | "speed";

export type EventKind = "won" | "lost" | "landed" | "defeated" | "wave" | "level" | "walls" | "time" | "score" | "generation";

export type Idea = "outweigh" | "block" | "join" | "wall" | "sacrifice";

export type Verdict = "won" | "wiped" | "stalled";

export interface Request {
  seq?: number;
  seen?: number;
  type?: RequestType;
  choice?: Choice;
  command?: string;
  value?: number;
  at?: number;
}

export interface Message {
  run?: RunInfo;
  refusal?: Refusal;
  outcome?: Outcome;
  warning?: string;
  sight?: Sight;
}

export interface Status {
  score: number;
  timeSurvived: number;
  threatsDefeated: number;
  cellsPlaced: number;
  level: number;
  generation: number;
  number: number;
  ack: number;
  playing: boolean;
  over: boolean;
  begun: boolean;
  unsaved?: string;
  speed: number;
  green: number;
  red: number;
  threats: number;
  maxThreats: number;
  wave: number;
  rest?: number;
  levelProgress: number;
  streak?: number;
  streakLeft?: number;
  cooldowns: Array<number>;
  locked?: Array<string>;
  spareCells: number;
  resources: number;
  arena: [number, number, number, number];
  nextArena: [number, number, number, number];
  incoming?: Array<Incoming>;
  events?: Array<Event>;
  aimGap?: number;
  sight?: Sight;
  defeat?: Defeat;
  attempt?: Attempt;
}

export interface Standings {
  rows: Array<Row>;
  own?: Row;
  day?: string;
  today: string;
}

export interface PuzzleList {
  puzzles: Array<PuzzleCard>;
  daily: PuzzleCard;
}

export interface Choice {
  difficulty: Difficulty;
  daily: boolean;
  unlocks: boolean;
  speed: number;
  screen: [number, number];
  name: string;
}

export interface RunInfo {
  id: string;
  difficulty: Difficulty;
  daily?: string;
  unlocks: boolean;
  width: number;
  height: number;
  dock: Array<DockPattern>;
  cellStore: number;
  replay?: Score;
  length?: number;
  practice?: boolean;
  puzzle?: PuzzleInfo;
}

export interface Refusal {
  seq: number;
  reason: string;
}

export interface Outcome {
  run: string;
  waiting?: boolean;
  problem?: string;
  score?: Score;
  name?: string;
}

export interface Sight {
  aim?: string;
  won?: Array<number>;
  lost?: Array<number>;
  gain?: number;
  fight?: Fight;
}

export interface Incoming {
  name: string;
  box: [number, number, number, number];
  cells: Array<number>;
  heading: [number, number];
  left: number;
}

export interface Event {
  kind: EventKind;
  name?: string;
  cells?: Array<number>;
  value?: number;
  points?: number;
}

export interface Defeat {
  cause: string;
  sizes?: Array<number>;
}

export interface Attempt {
  hand: Array<string>;
  verdict?: Verdict;
  reason?: string;
}

export interface Row {
  username: string;
  score: number;
  timeSurvived: number;
  threatsDefeated: number;
  cellsPlaced: number;
  difficulty: string;
  id: number;
  timestamp: string;
  verified: boolean;
  level?: number;
  generation?: number;
  daily?: string;
  hasReplay?: boolean;
  mine?: boolean;
  rank: number;
  run?: string;
  name?: string;
}

export interface PuzzleCard {
  name: string;
  title: string;
  idea: Idea;
  stamps: number;
  board: Array<string>;
  solved: boolean;
}

export interface DockPattern {
  id: string;
  name: string;
  cooldown: number;
  price: number;
  shapes: Array<Shape>;
}

export interface Score {
  username: string;
  score: number;
  timeSurvived: number;
  threatsDefeated: number;
  cellsPlaced: number;
  difficulty: string;
  id: number;
  timestamp: string;
  verified: boolean;
  level?: number;
  generation?: number;
  daily?: string;
  hasReplay?: boolean;
}

export interface PuzzleInfo {
  title: string;
  advice: string;
  within: number;
  foresight: boolean;
  hint: Array<Array<number>>;
  next?: string;
}

export interface Fight {
  green: Array<number>;
  red: Array<number>;
}

export interface Shape {
  width: number;
  height: number;
  cells: Array<number>;
  heading: [number, number];
}
