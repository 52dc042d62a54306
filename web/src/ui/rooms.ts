import { Dna, Grid3x3, Mountain, Shield } from "lucide-preact";

export const ROOMS = [
  { name: "Sandbox", path: "/sandbox", Icon: Grid3x3 },
  { name: "Survival", path: "/survival", Icon: Shield },
  { name: "Lab", path: "/lab", Icon: Dna },
  { name: "Wilds", path: "/wilds", Icon: Mountain },
] as const;

export type RoomName = (typeof ROOMS)[number]["name"];
