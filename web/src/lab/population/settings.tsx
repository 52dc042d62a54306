import { Dices } from "lucide-preact";
import { Button, IconButton } from "../../ui/button";
import { Switch } from "../../ui/form";
import type { Bottleneck, Settings } from "../messages.gen";
import { newSeed } from "../seed";
import { changeIsland, changeSettings, experiment, setUp } from "./experiment";
import { Founders } from "./founders";
import { NumberField } from "./number-field";
import { Selection } from "./selection";

const FIRST_MIGRATION = 0.02;
const FIRST_BOTTLENECK: Bottleneck = { from: 10, lasts: 3, size: 2 };

type NumberName = Exclude<keyof Settings, "islands" | "bottleneck">;

function Setting({ name, ...rest }: { name: NumberName; label: string; whole?: boolean; hint?: string }) {
  const value = experiment.value.settings[name];
  return <NumberField value={value} onChange={(next) => changeSettings({ [name]: next })} {...rest} />;
}

export function SettingsForm() {
  const { settings, founders } = experiment.value;
  const { islands } = settings;
  return (
    <section class="population-settings" aria-label="Settings">
      <Founders />
      <div class="trio">
        <Setting name="size" label="Size" whole />
        <Setting name="generations" label="Generations" whole />
        <Setting name="lines" label="Lines" whole />
      </div>
      {islands.map((island, number) => (
        <fieldset key={number} class="bare">
          <legend class={islands.length > 1 ? "eyebrow" : "visually-hidden"}>Island {number + 1}</legend>
          {!founders && (
            <NumberField
              label="Starting frequency of A"
              value={island.start}
              onChange={(start) => changeIsland(number, { start })}
            />
          )}
          <Selection number={number} island={island} />
        </fieldset>
      ))}
      <SecondIsland {...settings} />
      <BottleneckFields {...settings} />
      <div class="pair">
        <Setting name="mutation" label="Mutation, A to a" />
        <Setting name="backMutation" label="Mutation, a to A" />
      </div>
      <Setting name="selfing" label="Selfing" hint="Rates are chances, from 0 to 1." />
      <div class="field-row">
        <Setting name="seed" label="Seed" whole />
        <IconButton repeats icon={Dices} label="New seed" onClick={() => changeSettings({ seed: newSeed() })} />
      </div>
      <Button tone="quiet" onClick={() => setUp()}>
        Reset the settings
      </Button>
    </section>
  );
}

function SecondIsland({ islands }: Settings) {
  const first = islands.slice(0, 1);
  const toggle = (on: boolean) =>
    changeSettings(
      on ? { islands: [...first, ...first], migration: FIRST_MIGRATION } : { islands: first, migration: 0 },
    );
  return (
    <>
      <Switch label="A second island" checked={islands.length > 1} onChange={toggle} />
      {islands.length > 1 && <Setting name="migration" label="Migration" />}
    </>
  );
}

function BottleneckFields({ bottleneck, generations }: Settings) {
  const change = (changes: Partial<Bottleneck>) => changeSettings({ bottleneck: { ...bottleneck, ...changes } });
  const from = Math.min(FIRST_BOTTLENECK.from, generations);
  const toggle = (on: boolean) => change(on ? { ...FIRST_BOTTLENECK, from } : { from: 0, lasts: 0, size: 0 });
  // Typing a 0 in one field must not take the fields away.
  const on = bottleneck.from + bottleneck.lasts + bottleneck.size > 0;
  return (
    <>
      <Switch label="A bottleneck" checked={on} onChange={toggle} />
      {on && (
        <div class="trio">
          <NumberField label="Begins at" whole value={bottleneck.from} onChange={(next) => change({ from: next })} />
          <NumberField label="Lasts" whole value={bottleneck.lasts} onChange={(lasts) => change({ lasts })} />
          <NumberField label="Survivors" whole value={bottleneck.size} onChange={(size) => change({ size })} />
        </div>
      )}
    </>
  );
}
