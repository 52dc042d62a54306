import { request } from "@playwright/test";
import { LabPage } from "../lab/lab-page.js";
import { expect } from "../support/test.js";

export const button = (within, name) => within.getByRole("button", { name, exact: true });

/** The teacher's page. */
export class Teacher {
  constructor(page) {
    this.page = page;
    this.dialog = page.getByRole("dialog").last();
  }

  async makeClass(name) {
    await this.page.goto("/teach");
    await this.page.getByLabel("Name of the class").fill(name);
    await button(this.page, "Make the class").click();
    this.link = await this.page.getByLabel("Your private link").inputValue();
    await button(this.page, "I have kept it").click();
    this.code = await this.page.locator(".classroom-head .code").innerText();
    return this;
  }

  async set(title, { tries = 1, each = false, link } = {}) {
    await button(this.page, "Set work").click();
    await this.dialog.getByLabel("Work", { exact: true }).selectOption({ label: title });
    if (each) await this.dialog.getByRole("radio", { name: "One for each" }).check();
    if (link) await this.dialog.getByLabel("Link to the run").fill(link);
    else await this.dialog.getByLabel("Tries").selectOption(String(tries));
    await button(this.dialog, "Set it").click();
    await expect(this.page.getByRole("dialog")).toHaveCount(0);
    await expect(this.page.locator('nav[aria-label="Work"] [aria-pressed="true"]')).toContainText(
      link ? "experiment" : title,
    );
  }

  tile(name) {
    return this.page.getByRole("list", { name: "Pupils" }).getByRole("button", { name });
  }

  show(view) {
    return this.page.getByRole("radio", { name: view }).check();
  }

  async confirm(action, verb) {
    await button(this.page, action).click();
    await button(this.dialog, verb).click();
  }
}

/** A pupil's browser. */
export class Pupil extends LabPage {
  static async at(browser, server, screen = {}) {
    const context = await browser.newContext({ baseURL: server.url, reducedMotion: "reduce", ...screen });
    const pupil = new Pupil(await context.newPage());
    pupil.errors = [];
    pupil.page.on("pageerror", (error) => pupil.errors.push(error.stack));
    return pupil;
  }

  async enter(code, nickname) {
    await this.page.goto("/class");
    await this.field("Code").fill(code);
    if (nickname) await this.field("Nickname").fill(nickname);
    await this.button(nickname ? "Join" : "Carry on here").click();
  }

  async takeUp(title) {
    await this.page.getByRole("link", { name: title }).click();
    await expect(this.page.getByRole("region", { name: "Work for your class", includeHidden: true })).toBeAttached();
  }

  async answer(choices, { last }) {
    await this.pane("Goals");
    for (const [index, choice] of choices.entries()) {
      await this.page
        .locator(".pane-guide .choices")
        .nth(index)
        .getByRole("radio", { name: choice, exact: true })
        .check();
    }
    await this.button("Hand in").click();
    if (last) await button(this.dialog, "Hand in").click();
  }
}

/** A pupil with no browser, for filling a class. */
export async function standIn(server, code, name) {
  const client = await request.newContext({ baseURL: server.url });
  const ask = async (path, data) => {
    const response = await (data ? client.post(path, { data }) : client.get(path));
    expect(response.ok(), await response.text()).toBe(true);
    return response.json();
  };
  await ask("/api/class/join", { code, name });
  const [{ work }] = await ask("/api/class");
  return async (number) => {
    const { task } = work[number - 1];
    let state = await ask(`/api/lab?work=${task}`);
    return {
      study: state.lab.studies[0],
      breed: async (cross) => (state = await ask(`/api/lab/do/breed?work=${task}&revision=${state.revision}`, cross)),
      tell: (act, body) => ask(`/api/class/work/${task}/${act}`, body),
    };
  };
}
