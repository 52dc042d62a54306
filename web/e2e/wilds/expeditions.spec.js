import { calm, expect, expectAccessible, screens, test } from "../support/test.js";
import { ExpeditionPage, wilds } from "./expedition-page.js";
import { SOLUTIONS } from "./solutions.js";
import { button, laptop } from "./trail.js";

const tab = (page, name) => page.getByRole("radio", { name, exact: true });

async function expectGold(expedition, name) {
  await expedition.solve(name, SOLUTIONS[name]);
  await expect(expedition.dialog).toContainText("Gold");
}

test.describe("on a laptop", () => {
  test.use(laptop);

  test("chapter 1: a catch is bred into a winner, which the bestiary gives to a friend", async ({ page, browser }) => {
    await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await expectGold(new ExpeditionPage(page), "borrowed-teeth");
    await expectAccessible(page);
    await button(page, "Next").click();
    await expect(page.getByRole("heading", { name: "Mind your ears" })).toBeVisible();
    await button(page, "All expeditions").click();
    await expect(page.getByRole("button", { name: /^Borrowed teeth Gold/ })).toBeVisible();
    await expectAccessible(page);

    await tab(page, "Bestiary").check();
    await expect(page.getByText("1 met, 1 caught, of 6")).toBeVisible();
    await expect(page.getByText("Snapper, in the snout. Borrowed teeth.")).toBeVisible();
    await expectAccessible(page);
    await page.getByRole("button", { name: /^Give .+ to a friend/ }).click();
    await expect(page.getByText("Link copied")).toBeVisible();
    const link = await page.evaluate(() => navigator.clipboard.readText());

    const friend = await browser.newPage();
    await friend.goto(link.slice(0, -9));
    await expect(friend.getByRole("dialog")).toContainText("cut short");
    await friend.goto(link);
    const name = (await friend.getByRole("heading", { name: /^A gift: / }).textContent()).replace("A gift: ", "");
    await button(friend, "Take it in").click();
    await expect(friend.getByRole("dialog", { name })).toBeVisible();
    await friend.close();
  });

  test("chapter 3: a dose wakes a gene, to the sounds that the switch allows", async ({ page }) => {
    await page.addInitScript(() => {
      window.notes = 0;
      OscillatorNode.prototype.start = () => window.notes++;
      OscillatorNode.prototype.stop = () => {};
    });
    await page.goto("/survival");
    await page.keyboard.press("Escape");
    await button(page, "Sound").click();
    await expectGold(new ExpeditionPage(page), "sleeping-genes");
    expect(await page.evaluate(() => window.notes)).toBeGreaterThan(0);
  });

  test("a failed try names the part, and moves and hints outlive a restart", async ({ page, server }) => {
    const expedition = new ExpeditionPage(page);
    await expedition.open("thin-ice");
    await expedition.setOut("Mammoth");
    await expedition.play();
    await expect(expedition.dialog).toContainText(/The ice bears 27.0 kg.* Most of that is its torso/);
    await button(page, "To the pen").click();
    await expect(page.getByRole("note", { name: "Last try" })).toContainText("Mammoth: The ice bears");
    await expect(expedition.moves()).toHaveText("0");

    await button(page, "A hint").click();
    await expedition.make("Mammoth × Cactus");
    await expectAccessible(page);
    const pen = await page.locator(".candidate").allTextContents();
    await server.stop();
    await server.start();
    await page.reload();
    await expect(page.locator(".candidate")).toHaveText(pen);
    await expect(expedition.moves()).toHaveText("1");
    await expect(page.getByRole("list", { name: "Hints" }).getByRole("listitem")).toHaveCount(1);

    await button(page, "Start over").click();
    await calm(page);
    await button(expedition.dialog, "Start over").click();
    await expect(expedition.moves()).toHaveText("0");
  });
});

test.describe("on a phone", () => {
  test.use({ ...screens.phone, deviceScaleFactor: 1 });

  test("chapter 2: the grandchildren get through", async ({ page }) => {
    await expectGold(new ExpeditionPage(page, { touch: true }), "skip-a-generation");
  });

  test("chapter 4: two keys do three jobs", async ({ page }) => {
    await expectGold(new ExpeditionPage(page, { touch: true }), "light-sleeper");
  });
});

// These take about a quarter of an hour, and the daily one differs from day to day.
if (process.env.EVERY_EXPEDITION) {
  test.describe("every expedition", () => {
    test.use(laptop);

    for (const { name } of JSON.parse(wilds("list", "--json"))) {
      test(name, ({ page }) => expectGold(new ExpeditionPage(page), name));
    }

    test("daily", async ({ page }) => {
      await expectGold(new ExpeditionPage(page), `daily-${new Date().toISOString().slice(0, 10)}`);
      await button(page, "To the pen").click();
      await page.getByRole("textbox", { name: /name/i }).fill("Zoë <b>");
      await page.keyboard.press("Enter");
      await expect(page.getByRole("list", { name: "Top ten" })).toContainText("Zoë <b>");
    });
  });
}
