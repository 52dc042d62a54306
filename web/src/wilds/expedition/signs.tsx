import "./signs.css";
import {
  Award,
  Bed,
  Bell,
  Biohazard,
  ChevronsDownUp,
  Fence,
  Flame,
  Grid3x3,
  type LucideIcon,
  Moon,
  MountainSnow,
  PawPrint,
  Snowflake,
  Sun,
  ToggleRight,
  Umbrella,
  Waves,
  Weight,
} from "lucide-preact";
import { capitalised } from "../../ui/words";
import type { Medal, Sign, StretchKind } from "../messages.gen";

const ICONS: Record<StretchKind, LucideIcon> = {
  clearing: PawPrint,
  gorge: MountainSnow,
  snow: Snowflake,
  sand: Sun,
  vents: Flame,
  darkness: Moon,
  spores: Biohazard,
  brambles: Fence,
  tunnel: ChevronsDownUp,
  latch: Bell,
  ice: Weight,
  mire: Waves,
  canopy: Umbrella,
  sleeper: Bed,
  levers: ToggleRight,
  garden: Grid3x3,
};

export function SignIcon({ sign: { kind, place, title } }: { sign: Sign }) {
  const Icon = ICONS[kind];
  return (
    <span class={`sign sign-${place}`} title={title}>
      <Icon size={16} aria-hidden="true" />
    </span>
  );
}

export function MedalBadge({ medal }: { medal: Medal }) {
  return (
    <span class={`medal medal-${medal}`}>
      <Award size={15} aria-hidden="true" />
      {capitalised(medal)}
    </span>
  );
}
