import { readFile } from "node:fs/promises";
import { expect, expectAccessible } from "../support/test.js";
import { test } from "./room.js";

const BLOCK_AND_BLINKERS = "#CXRLE Pos=-6,0\nx = 15, y = 2\n2o3b3o4b3o$2o!\n";
const card = (page, name) => page.getByRole("list", { name: "Objects" }).getByRole("button", { name });
const isMarked = ([red, , blue]) => red > blue + 10;

test("Identify lists the objects, and pointing at one lights it up", async ({ page, room }) => {
  await room.visit();
  await room.openFile("ash.rle", BLOCK_AND_BLINKERS);
  await expect(room.population).toHaveText("10");
  await room.press("i");
  await expect(card(page, /Blinker/)).toContainText("× 2");
  await expectAccessible(page);

  const lit = async () => [isMarked(await room.colourAt(-7, 0)), isMarked(await room.colourAt(0, 1))];
  await card(page, /Block/).hover();
  await expect.poll(lit).toEqual([true, false]);
  await card(page, /Blinker/).hover();
  await expect.poll(lit).toEqual([false, true]);

  await card(page, /Block/).click();
  await room.press("c");
  await expect(page.getByRole("dialog")).toContainText("There are no live cells.");
  await expect.poll(lit).toEqual([false, false]);
  await room.press("Escape");
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("Identify goes to the generation at which a pattern has settled", async ({ page, room }) => {
  await room.visit();
  await room.openFile("r.rle", "b2o$2o$bo!");
  await expect(room.population).toHaveText("5");
  await room.press("i");
  await expect(card(page, /Glider/)).toContainText("× 6");
  await room.button("Go to generation 1103").click();
  await expect(room.population).toHaveText("116");
  await expect(room.button("Go to generation 1103")).toBeHidden();
});

test("a search fills with objects, and a click opens the soup that made one", async ({ page, room }) => {
  await room.visit();
  await room.press("q");
  await page.getByLabel("Seed", { exact: true }).fill("vivarium_c");
  await page.getByLabel("Symmetry").selectOption("D8_1");
  await room.button("Start searching").click();
  await expect(card(page, /Pulsar/)).toBeVisible();
  await room.button("Pause the search").click();
  const counts = (await page.locator(".object-count").allTextContents()).map((text) => Number(text.replace(/\D/g, "")));
  expect(counts).toEqual(counts.toSorted((a, b) => a - b));
  await expectAccessible(page);

  await card(page, /Pulsar/).click();
  await expect(page.getByRole("dialog").getByRole("status")).toContainText(/Pulsar appears .* of soup vivarium_c\d+/);
  await expect(room.generation).toHaveText("0");
  await page.getByRole("button", { name: /^Go to generation \d/ }).click();
  await expect(room.button("Watch it from the start")).toBeVisible();
  await room.press("i");
  await expect(card(page, /Pulsar/)).toBeVisible();
  await room.press("q");
  await expect(room.button("Go on searching")).toBeVisible();

  await page.reload();
  await expect(room.rule).toHaveText("B3/S23");
  await room.press("q");
  await room.button("Change the search").click();
  await room.button("Back to the results").click();
  const [download] = await Promise.all([page.waitForEvent("download"), room.button("Save the census").click()]);
  const saved = JSON.parse(await readFile(await download.path(), "utf8"));
  expect(saved).toMatchObject({ version: 1, seed: "vivarium_c", symmetry: "D8_1" });
  expect(saved.objects.map(({ name }) => name)).toContain("pulsar");
});

test("a search says why it cannot use a rule, and lists the soups that explode", async ({ page, room }) => {
  await room.visit();
  await room.press("q");
  await page.getByLabel("Seed", { exact: true }).fill("<b>");
  await page.getByLabel("Rule", { exact: true }).selectOption({ label: "Another rule…" });
  await page.getByLabel("Its spelling").fill("B0/S8");
  await room.press("Enter");
  await expect(page.getByRole("alert")).toContainText("without B0");
  await page.getByLabel("Its spelling").fill("Seeds");
  await room.press("Enter");
  await room.button("<b>0").click();
  await expect(room.rule).toHaveText("B2/S");
});

test("a soup is mixed from a seed, a density and a symmetry", async ({ page, room }) => {
  await room.visit();
  await room.press("z");
  await page.getByLabel("Size").selectOption("0");
  await page.getByLabel("Symmetry").selectOption("D2_+1");
  await page.getByLabel("Seed", { exact: true }).fill("vivarium_a0");
  await expect(room.population).toHaveText("247");
  await page.getByLabel("Size").selectOption("32");
  await page.getByLabel("Density").fill("99");
  await expect.poll(() => room.count(room.population)).toBeGreaterThan(950);
  await expectAccessible(page);
});
