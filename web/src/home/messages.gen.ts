// Code generated from the server's Go types. DO NOT EDIT.

export interface Gallery {
  gun: Film;
  battle: Film;
  bunny: string;
  bird: string;
  tree: string;
  hybrid: string;
}

export interface Film {
  width: number;
  height: number;
  frames: Array<Still>;
}

export interface Still {
  green?: string;
  red?: string;
}
