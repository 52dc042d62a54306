import { expect, expectAccessible } from "../support/test.js";
import { test } from "./room.js";

const SPARKS =
  "@RULE Sparks\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:permute\n0,1,0,0,0,1\n1,0,0,0,0,2\n";
const SPARK = "x = 1, y = 1, rule = Sparks\nA!";
// It holds one.rle, with one cell, and two.rle, with two.
const TWO_PATTERNS =
  "UEsDBBQAAAAAAAAAIQDJddXvAgAAAAIAAAAHAAAAb25lLnJsZW8hUEsDBBQAAAAAAAAAIQDaj6J2AwAAAAMAAAAHAAAAdHdvLnJsZTJvIVBLAQIUAxQAAAAAAAAAIQDJddXvAgAAAAIAAAAHAAAAAAAAAAAAAACAAQAAAABvbmUucmxlUEsBAhQDFAAAAAAAAAAhANqPonYDAAAAAwAAAAcAAAAAAAAAAAAAAIABJwAAAHR3by5ybGVQSwUGAAAAAAIAAgBqAAAATwAAAAAA";

test("a newcomer finds WireWorld in the gallery, and draws in its named states", async ({ page, room }) => {
  await room.visit();
  await room.rule.click();
  const card = page.getByRole("button", { name: /^WireWorld/ });
  await card.scrollIntoViewIfNeeded();
  await expect.poll(() => card.locator("img").evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
  await expectAccessible(page);
  await card.click();
  await expect(room.rule).toHaveText("WireWorld");
  await expect(room.button("Pause")).toBeVisible();
  await expect(room.button("Show history")).toBeDisabled();

  await room.press("c");
  await page.getByRole("radio", { name: "Wire", exact: true }).check();
  await room.drag([10, 10], [14, 10]);
  await room.press(",");
  await room.click(10, 10);
  await room.press(",");
  await room.click(11, 10);
  await room.press("ArrowRight");
  await room.expectCells("CBA2C!");
  expect(await room.colourAt(10, 10)).toEqual([176, 110, 36]);
  await expectAccessible(page);
});

test("one switch shows history, and a format without it warns", async ({ room }) => {
  await room.visitGlider();
  await room.press("v");
  await expect(room.rule).toHaveText("LifeHistory");
  await room.jump("4");
  await expect(room.population).toHaveText("5");
  await room.press("e");
  await room.downloaded(() => room.button("Plaintext").click());
  await expect(room.notices).toContainText("history, marks and boundary cells were left out");
  await room.press("Escape", "v");
  await expect(room.rule).toHaveText("B3/S23");
  await room.expectCells("bo$2bo$3o!");
});

test("a click lands on the hexagon under it", async ({ page, room }) => {
  await room.visitEmpty();
  await room.openFile("hex.rle", "x = 1, y = 1, rule = B2/S34H\no!");
  await expect(room.rule).toHaveText("B2/S34H");
  const { x, y, size } = await room.camera();
  // Just above the lowest point of the hexagon at (2, 2), which is outside that cell's leaning box.
  await page.mouse.click(x + size * (2.5 - 2.5 / 2), y + size * (2.5 * 0.866 + 0.5));
  await room.expectCells("o2$2bo!");
});

test("a missing table is asked for, and then travels with the world and its link", async ({ page, room, server }) => {
  await room.visitEmpty();
  await room.openFile("spark.rle", SPARK);
  await expect(page.getByRole("dialog")).toContainText("Sparks.rule");
  const dataTransfer = await page.evaluateHandle((text) => {
    const data = new DataTransfer();
    data.items.add(new File([text], "Sparks.rule"));
    return data;
  }, SPARKS);
  await page.getByRole("dialog").dispatchEvent("drop", { dataTransfer });
  await expect(room.rule).toHaveText("Sparks");
  await expect(page.getByRole("dialog")).toBeHidden();
  await room.press("ArrowRight", "e");
  await room.button("Copy a link").click();
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();

  await server.stop();
  await server.start();
  await room.visit();
  await room.expectCells(".A$ABA$.A!");
  await room.press("l");
  await page.getByRole("button", { name: /^Acorn/ }).click();
  await expect(room.rule).toHaveText("B3/S23");
  await page.goto(link);
  await expect(room.rule).toHaveText("Sparks");
  await room.expectCells(".A$ABA$.A!");
});

test("a zip of several patterns offers a choice", async ({ room }) => {
  await room.visitEmpty();
  await room.openFile("both.zip", Buffer.from(TWO_PATTERNS, "base64"));
  await room.button("two.rle").click();
  await room.expectCells("2o!");
});

test.describe("with a table in the data directory", () => {
  const config = 'rule: Sparks\nstate_colors: {2: "#ff00ff"}\n';
  test.use({ serverOptions: { args: [], files: { "config.yml": config, "rules/Sparks.rule": SPARKS } } });

  test("config.yml names its rule and colours", async ({ room }) => {
    await room.visit();
    await expect(room.rule).toHaveText("Sparks");
    await room.openFile("spark.rle", SPARK);
    await expect(room.notices).toContainText("Opened spark.rle");
    await room.press("ArrowRight");
    await expect.poll(() => room.colourAt(0, 0)).toEqual([255, 0, 255]);
  });
});
