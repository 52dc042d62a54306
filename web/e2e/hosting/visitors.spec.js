import { expect, test } from "../support/test.js";
import { clearSandbox, generation, openSandbox, openSurvival, play, population } from "./rooms.js";

const anotherBrowser = async (browser, server) => (await browser.newContext({ baseURL: server.url })).newPage();

async function firstCreature(page) {
  const { revision, lab } = await (await page.request.get("/api/lab")).json();
  return { revision, ...lab.cards[0] };
}

test("on a private server, every browser is the same player", async ({ page, browser, server }) => {
  await openSandbox(page);
  await clearSandbox(page);
  const other = await anotherBrowser(browser, server);
  await openSandbox(other);
  await expect(population(other)).toHaveText("0");
  await other.context().close();
});

test.describe("on a public server", () => {
  test.use({ serverOptions: { args: ["--public"] } });

  test("two visitors have their own worlds, runs and labs", async ({ page: ada, browser, server }) => {
    const bob = await anotherBrowser(browser, server);
    await openSandbox(ada);
    await clearSandbox(ada);
    await openSandbox(bob);
    await expect(population(bob)).not.toHaveText("0");

    await openSurvival(ada);
    await play(ada);
    await openSurvival(bob);

    const { revision, id, name } = await firstCreature(ada);
    await ada.request.post(`/api/lab/do/rename?revision=${revision}`, { data: { creature: id, name: "Ada's own" } });
    expect((await firstCreature(ada)).name).toBe("Ada's own");
    expect((await firstCreature(bob)).name).toBe(name);

    await expect(generation(bob)).toHaveText("0");
    expect(await ada.evaluate(() => document.cookie)).toBe("");
    await bob.context().close();
  });

  test("a visitor who is turned away is told why, and gets in when there is room", async ({
    page,
    browser,
    server,
  }) => {
    await server.stop();
    server.args = ["--public", "--max-connections", "1"];
    await server.start();
    const first = await anotherBrowser(browser, server);
    await openSandbox(first);

    await page.goto("/sandbox");
    await expect(page.getByRole("alert").filter({ hasText: "The server is full" })).toBeVisible();
    await first.context().close();
    await expect(population(page)).toHaveText(/\d/);
  });
});
