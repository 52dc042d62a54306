const LEGS = ["hind leg", "front leg"];
const WINGS = ["front wing", "back wing"];

/** What a player does at each expedition that the default keys, and walking on, do not see through. */
export const SOLUTIONS = {
  tiptoe: { keys: [LEGS, ["tail"], ["horn"]], levers: { tail: /tail/, horn: /horn/ } },
  "the-glider": { bud: "Column 6, row 2" },
  "all-ears": { fly: /ears/ },
  "thorn-roof": { keys: [[...LEGS, "snout"], WINGS], bite: /snout/ },
  "bog-gate": {
    keys: [[...LEGS, "tail"], ["back ear", "front ear"], ["horn"]],
    levers: { tail: /tail/, "back ear": /ears/, horn: /horn/ },
  },
  "light-sleeper": { keys: [LEGS, ["tail"]], levers: { tail: /tail/ }, fly: /tail/ },
  "the-high-bud": { bud: "Column 15, row 6" },
  "the-tag": {
    keys: [LEGS, ["tail", "hump", "back ear", "front ear", "horn", "snout"]],
    levers: { tail: /6 parts/ },
  },
  "long-way-home": {
    keys: [
      [...LEGS, "horn"],
      ["torso", "snout"],
    ],
    levers: { horn: /horn/ },
  },
};
