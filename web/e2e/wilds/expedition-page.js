import { execFileSync } from "node:child_process";
import { binary } from "../support/build.js";
import { calm, expect, fingers } from "../support/test.js";
import { button } from "./trail.js";

export const wilds = (...args) => execFileSync(binary, ["wilds", ...args], { encoding: "utf8" });

const capital = (part) => new RegExp(`^${part}`, "i");

/** Plays an expedition as a person would: by what the page shows, with the keyboard or with a finger. */
export class ExpeditionPage {
  /** Called at each new piece of advice on a course. */
  onAdvice = async () => {};

  constructor(page, { touch = false } = {}) {
    this.page = page;
    this.touch = touch;
    this.dialog = page.getByRole("dialog");
  }

  async open(name) {
    await this.page.goto(`/wilds?expedition=${name}`);
    await expect(this.page.getByRole("heading", { name: "Stock" })).toBeVisible();
  }

  choose(name, within = this.page) {
    return within.getByRole("radio", { name: new RegExp(`^${name} \\d`) }).check();
  }

  moves() {
    return this.page.locator(".score dd").first();
  }

  async select(label, text) {
    const select = this.dialog.getByRole("combobox", { name: label, exact: true });
    await select.selectOption(await select.getByRole("option", { name: capital(text) }).getAttribute("value"));
  }

  /** Makes a move, given in the words that `wilds solve` and the pen use for it. */
  async make(move) {
    const tools = [
      [/^(?<subject>.+) × (?<mate>.+)$/, "Cross", ({ mate }) => this.choose(mate, this.dialog)],
      [/^A dose on the (?<slot>.+) of (?<subject>.+)$/, "Dose", ({ slot }) => this.select("Aim at", slot)],
      [/^The (?<part>.+) of (?<donor>.+) onto the (?<slot>.+) of (?<subject>.+)$/, "Graft", (it) => this.graft(it)],
      [/^(?<find>\w+) to (?<replace>\w+) in (?<subject>.+)$/, "Infect", (it) => this.infect(it)],
    ];
    const [words, tool, fillIn] = tools.find(([words]) => words.test(move));
    const { groups } = move.match(words);
    await this.choose(groups.subject);
    await button(this.page, tool).click();
    await fillIn(groups);
    await this.onAdvice(tool);
    await this.dialog.locator(".dialog-actions .button-primary").click();
    await expect(this.dialog).toHaveCount(0);
    await expect(this.page.getByRole("heading", { name: move }).last()).toBeVisible();
  }

  async graft({ donor, part, slot }) {
    await this.select("Donor", donor);
    await this.select("Its part", part);
    await this.select("In place of", slot);
    await expect(this.dialog.getByRole("region", { name: "Preview" })).toBeVisible();
  }

  async infect({ find, replace }) {
    await this.dialog.getByRole("textbox", { name: "Find", exact: true }).fill(find);
    await this.dialog.getByRole("textbox", { name: "Replace with", exact: true }).fill(replace);
    await expect(this.dialog.getByRole("region", { name: "Preview" })).toBeVisible();
  }

  /** Gives each key in turn the sequence that some parts share. */
  async bind(keys) {
    await button(this.page, "Controller").click();
    for (const [i, parts] of keys.entries()) {
      for (const part of parts) await button(this.dialog, part).click();
      await this.onAdvice("Controller");
      await this.dialog
        .getByRole("button", { name: /^(Put on|New key)/ })
        .nth(i)
        .click();
      for (const part of parts) await expect(this.dialog.locator(".binding output").nth(i)).toContainText(part);
    }
    await button(this.dialog, "Save").click();
    await expect(this.dialog).toHaveCount(0);
  }

  async setOut(name) {
    await this.choose(name);
    await button(this.page, `Try ${name}`).click();
    await expect(button(this.page, "Walk right")).toBeVisible();
    this.finger ??= this.touch && (await fingers(this.page));
  }

  /** Holds the button of the pad whose words match, and lets go of any other. */
  async hold(words) {
    if (String(words) === String(this.held?.words)) return;
    if (this.held) await (this.touch ? this.finger.up() : this.page.keyboard.up(this.held.key));
    this.held = undefined;
    if (!words) return;
    const control = this.page.locator(".pad").getByRole("button", { name: words }).first();
    const key = this.touch ? "" : await control.evaluate(keyOf);
    this.held = { words, key };
    if (!this.touch) return this.page.keyboard.down(key);
    const { x, y, width, height } = await control.boundingBox();
    await this.finger.down({ x: x + width / 2, y: y + height / 2 });
  }

  /** Plays until a dialog ends the try or shows a catch. The jobs name the buttons that fly, bite and turn levers. */
  async play({ fly = /wings/, bite = /teeth/, levers = {}, bud, hunt = false } = {}) {
    let [told, rested] = ["", ""];
    for (let now = await this.look(); !now.ended; now = await this.look()) {
      const { advice, stretch, energy } = now;
      if (advice !== told) await this.onAdvice(advice);
      told = advice;
      const lever = Object.keys(levers).find((part) => advice.includes(`This lever is shaped for the ${part}`));
      const tiring = /^(Gorge|Mire|Dunes)/.test(stretch) && rested !== stretch;
      if (tiring && energy === 100) rested = stretch;
      if (tiring || advice.startsWith("Out of breath")) await this.hold();
      else if (stretch === "Gorge") await this.hold(fly);
      else if (hunt && advice.includes("to take it home")) await this.hold(/capture/);
      else if (advice.startsWith("Brambles bar")) await this.hold(bite);
      else if (lever) await this.hold(levers[lever]);
      else if (bud && now.canEat) bud = await this.eat(bud);
      else await this.hold("Walk right");
    }
    await this.hold();
    await calm(this.page);
  }

  look() {
    return this.page.evaluate(async () => {
      await new Promise((resolve) => setTimeout(resolve, 60));
      return {
        ended: document.querySelector("dialog") !== null,
        advice: document.querySelector(".advice")?.textContent.trim() ?? "",
        stretch: document.querySelector(".gauges .muted").textContent,
        energy: Number(document.querySelector('[aria-label="Energy"]').getAttribute("aria-valuenow")),
        canEat: document.querySelector(".pad").textContent.includes("eat a bud"),
      };
    });
  }

  async eat(place) {
    await this.hold(/eat a bud/);
    await this.hold();
    await expect(this.dialog).toBeVisible();
    await calm(this.page);
    while ((await this.dialog.getByRole("status").textContent()) !== place)
      await button(this.dialog, "Next bud").click();
    await this.onAdvice("Buds");
    await button(this.dialog, "Eat it").click();
  }

  /** Follows what `wilds solve` prints, to the dialog at the end of the course. */
  async solve(name, jobs) {
    await this.open(name);
    await this.follow(name, jobs);
  }

  /** Does the same at the bench that is open. */
  async follow(name, { keys, ...jobs } = {}) {
    const lines = wilds("solve", name.startsWith("daily") ? "daily" : name)
      .trim()
      .split("\n");
    const [finisher] = lines.pop().split(" got through");
    for (const move of lines) {
      if (move.startsWith("Caught")) await this.catchOne();
      else await this.make(move);
    }
    await this.choose(finisher);
    await this.onAdvice("Pen");
    if (keys) await this.bind(keys);
    await this.setOut(finisher);
    await this.play(jobs);
    await expect(this.dialog).toContainText(`${finisher} got through`);
  }

  async catchOne() {
    await this.setOut(await this.page.locator(".candidate strong").first().textContent());
    await this.play({ hunt: true });
    await button(this.dialog, "Back to the pen").click();
  }
}

function keyOf(control) {
  const cap = control.querySelector("kbd")?.textContent ?? "→";
  return { "→": "ArrowRight", "↑": "ArrowUp", Space: "Space" }[cap] ?? cap.toLowerCase();
}
