import { expect, expectAccessible } from "../support/test.js";
import { test } from "./room.js";

test("a selection turns, moves, and is copied and placed as a ghost", async ({ page, room }) => {
  await room.visitGlider();
  await room.press("m");
  await room.drag([-1, -1], [1, 1]);
  await expect(page.getByRole("toolbar", { name: "Selection" })).toContainText("3 × 3");
  await room.press("r");
  await room.expectCells("o$obo$2o!");
  await room.press("x");
  await room.expectCells("2bo$obo$b2o!");
  await room.press("y");
  await room.expectCells("b2o$obo$2bo!");

  await room.press("Control+c");
  await expect(room.notices).toContainText("Copied the selection");
  await room.drag([0, 0], [-6, 0]);
  await room.press("Control+v");
  await expect(room.placing).toBeVisible();
  const { x, y } = await room.at(0, 0);
  await page.mouse.move(x, y);
  expect((await room.colourAt(1, 0))[2]).toBeGreaterThan(150);
  await expect(room.population).toHaveText("5");
  await room.click(0, 0);
  await room.expectCells("b2o4b2o$obo3bobo$2bo5bo!");

  await room.press("Control+a", "Control+x");
  await expect(room.population).toHaveText("0");
  await room.press("n");
  await expect.poll(() => room.count(room.population)).toBeGreaterThan(0);
});

test("time goes back, forward in strides, and very far", async ({ page, room }) => {
  await room.visitGlider();
  await room.press("0", "]", "]", "]", "ArrowRight", "ArrowRight");
  await expect(room.generation).toHaveText("16");
  await room.press("[", "[", "[", "ArrowLeft");
  await expect(room.generation).toHaveText("15");
  await room.press("p");
  await room.jump("1e30");
  await expect(room.population).toHaveAttribute("title", "166,666,666,666,666,666,666,666,666,713");
  await expect(page.getByRole("img", { name: "Population over time" })).toHaveAccessibleName(
    /from 36 in generation 0 to 1.66×10²⁹ in generation 1.00×10³⁰, with a peak of 1.66×10²⁹/,
  );
  await room.press("f");
  expect((await room.camera()).size).toBeLessThan(1e-26);
  await room.press("Home");
  await expect(room.population).toHaveText("36");
});

test("what takes work away offers it back, and no notice outlives its cause", async ({ page, room }) => {
  const undoByNotice = () => room.notices.getByRole("button", { name: "Undo" }).click();
  await room.visitGlider();
  await room.press("ArrowLeft");
  await expect(room.notices).toContainText("This is the start");
  await room.press("ArrowRight");
  await expect(room.generation).toHaveText("1");
  expect(await room.notices.textContent()).toBe("");

  await room.click(8, 8);
  await room.press("ArrowLeft");
  await expect(room.notices).toContainText("dropped your later edits");
  await room.press("Control+z");
  await expect(room.population).toHaveText("6");
  expect(await room.notices.textContent()).toBe("");

  await room.press("u");
  await room.button("Run this world by HighLife").click();
  await expect(page.getByRole("dialog")).toBeHidden();
  await room.press("l");
  await page.getByRole("button", { name: /^Lightweight/ }).click();
  await expect(room.notices).toContainText("changed the rule from B36/S23 to B3/S23");
  await room.press("ArrowRight", "ArrowRight");
  await undoByNotice();
  await expect(room.rule).toHaveText("B36/S23");
  await expect(room.population).toHaveText("6");
});

test("a long jump shows progress and stops when told", async ({ page, room }) => {
  await room.visit();
  await room.openFile("chaos.rle", "x = 4, y = 3, rule = B2/S:T3000,3000\n2o$o2bo$3bo!");
  await expect(room.population).toHaveText("5");
  await room.jump("1e9");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await expect.poll(() => room.count(room.generation)).toBeGreaterThan(0);
  await room.button("Stop").click();
  await expect(page.getByRole("progressbar")).toBeHidden();
  await room.press("Control+z");
  await expect(room.generation).toHaveText("0");
});

test("the library is searched, and its ship identified and followed", async ({ page, room }) => {
  await room.visit();
  await room.press("l");
  await expect.poll(() => page.getByRole("dialog").getByRole("listitem").count()).toBeGreaterThanOrEqual(40);
  await expectAccessible(page);
  await page.getByRole("searchbox").fill("no such thing");
  await expect(page.getByText("No pattern matches")).toBeVisible();
  await page.getByRole("searchbox").fill("lightweight");
  await room.press("Enter");
  await expect(room.population).toHaveText("9");

  await room.press("i");
  await expect(page.getByRole("dialog")).toContainText(/Lightweight spaceship.*Period4.*c\/2.*xq4_6frc/);
  await room.press("Escape", "t");
  await room.jump("100000");
  await expect(room.generation).toHaveText("100,000");
  const { x, size } = await room.camera();
  expect(Math.abs(x - 720) / size).toBeCloseTo(50_000, -2);
});
