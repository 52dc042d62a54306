import { addLatency, expect, expectAccessible } from "../support/test.js";
import { test } from "./room.js";

const LIVING = [94, 240, 176];

test("a first visit is already running, and Space pauses and resumes", async ({ page, room }) => {
  await room.visit();
  await expect.poll(() => room.count(room.generation)).toBeGreaterThan(3);
  await expect(page.getByText("Four rules make all this")).toBeVisible();
  await room.press("Space");
  await expect(room.button("Play")).toBeVisible();
  await expectAccessible(page);

  const paused = await room.count(room.generation);
  await room.press("ArrowRight");
  await expect.poll(() => room.count(room.generation)).toBe(paused + 1);
  await room.button("Step").click();
  await expect.poll(() => room.count(room.generation)).toBe(paused + 2);
  await room.press("Space"); // it must play, not press the button just clicked
  await expect.poll(() => room.count(room.generation)).toBeGreaterThan(paused + 5);

  await page.setViewportSize({ width: 1280, height: 780 });
  await room.press("p");
  const [gotIt, zoom] = [await room.button("Got it").boundingBox(), await room.button("Zoom in").boundingBox()];
  expect(gotIt.x + gotIt.width).toBeLessThan(zoom.x);
});

test("each number key, and its button, plants a seed paused", async ({ page, room }) => {
  await room.visit();
  const populations = { 1: 5, 2: 22, 3: 7, 4: 18, 5: 10, 6: 16, 7: 18, 8: 26, 9: 25, 0: 36 };
  for (const [key, population] of Object.entries(populations)) {
    await room.press("c", "Space", key);
    await expect(room.population).toHaveText(`${population}`);
    await expect(room.generation).toHaveText("0");
    await expect(room.button("Play")).toBeVisible();
  }
  await page.getByRole("button", { name: "3 Diehard" }).click();
  await room.jump("129");
  await expect(room.population).toHaveText("2");
  await room.press("ArrowRight");
  await expect(room.population).toHaveText("0");
});

test("soup and clear work by key and by button", async ({ room }) => {
  await room.visitEmpty();
  for (const [soup, clear] of [
    [() => room.press("g"), () => room.press("c")],
    [() => room.button("Random soup").click(), () => room.button("Clear").click()],
  ]) {
    await soup();
    await expect.poll(() => room.count(room.population)).toBeGreaterThan(200);
    await clear();
    await expect(room.population).toHaveText("0");
  }
});

test("a click toggles, and a drag draws or erases without gaps", async ({ room }) => {
  await room.visitEmpty();
  await room.click(2, 2);
  await expect(room.population).toHaveText("1");
  expect(await room.colourAt(2, 2)).toEqual(LIVING);
  await room.click(2, 2);
  await expect(room.population).toHaveText("0");

  await room.drag([-15, 0], [14, 0]);
  await room.expectCells("30o!");
  await room.drag([-10, 0], [9, 0]);
  await room.expectCells("5o20b5o!");
  await room.press("Control+z");
  await room.expectCells("30o!");
  await room.press("Control+Shift+z");
  await room.expectCells("5o20b5o!");
});

test("drawing works while running, under a rule chosen in the page", async ({ page, room }) => {
  await room.visitEmpty();
  await room.rule.click();
  await page.getByRole("textbox", { name: "Rule" }).fill("B39/S23");
  await room.press("Enter");
  await expect(page.getByRole("alert")).toContainText("B39/S23");
  await page.getByRole("textbox", { name: "Rule" }).fill("B/S012345678");
  await page.getByRole("combobox", { name: "Grid" }).selectOption("Walled");
  await page.getByLabel("Width").fill("20");
  await page.getByLabel("Height").fill("10");
  await expectAccessible(page);
  await room.button("Apply").click();
  await expect(room.rule).toHaveText("B/S012345678:P20,10");

  await room.press("Space");
  await room.drag([0, 0], [15, 0]);
  await room.expectCells("10o!");
  await expect(room.button("Pause")).toBeVisible();
});

test("mouse, wheel and keys pan and zoom, and F fits", async ({ page, room }) => {
  await room.visitGlider();
  const start = await room.camera();
  await room.drag([5, 5], [8, 3], "right");
  const dragged = await room.camera();
  expect([dragged.x - start.x, dragged.y - start.y]).toEqual([3 * start.size, -2 * start.size]);
  await room.press("h");
  await room.drag([8, 3], [5, 5]);
  expect(await room.camera()).toEqual(start);
  await expect(room.population).toHaveText("5");

  await page.mouse.move(start.x, start.y);
  await page.mouse.wheel(0, -120);
  await expect.poll(async () => (await room.camera()).size).toBeGreaterThan(start.size);
  const zoomed = await room.camera();
  expect(Math.hypot(zoomed.x - start.x, zoomed.y - start.y)).toBeLessThan(2);
  expect(Number.isInteger(zoomed.size)).toBe(true);

  await room.press("Shift+ArrowRight", "Shift+ArrowDown", "-", "-", "+");
  const keyed = await room.camera();
  expect(keyed.x).toBeLessThan(start.x);
  expect(keyed.y).toBeLessThan(start.y);
  expect(keyed.size).toBeLessThan(zoomed.size);

  await room.press("f");
  expect((await room.camera()).size).toBe(32);
  await expect.poll(() => room.colourAt(0, 1)).toEqual(LIVING);
  await room.press("-", "-", "-"); // cells this small are one stretched picture
  await expect.poll(() => room.colourAt(1, 1)).toEqual(LIVING);
  expect(await room.colourAt(-1, -1)).not.toEqual(LIVING);
});

test("the keyboard alone draws, selects and changes speed, and ? lists the keys", async ({ page, room }) => {
  await room.visitEmpty();
  await room.press("Enter", "d", "Enter", "s", "Enter", "a", "a", "Enter");
  await room.expectCells("b2o$obo!");
  await room.press("m", "Enter", "w", "d", "Enter", "Delete");
  await room.expectCells("o$o!");

  const speed = page.getByRole("slider", { name: "Speed" });
  await room.press(...Array(6).fill("ArrowDown"));
  await expect(speed).toHaveAttribute("aria-valuetext", "1 gen/s");
  await room.press(...Array(14).fill("ArrowUp"), "Space");
  await expect(speed).toHaveAttribute("aria-valuetext", "Full speed");
  await expect.poll(() => room.count(room.generation)).toBeGreaterThan(100_000);

  await room.press("?");
  await expect(page.getByRole("dialog")).toContainText("Random soup");
  await expectAccessible(page);
});

test("a control that was clicked leaves the keys to the world, and one reached by Tab keeps them", async ({
  page,
  room,
}) => {
  await room.visitGlider();
  const speed = page.getByRole("slider", { name: "Speed" });
  await speed.click();
  const clicked = await speed.inputValue();
  await room.press("ArrowRight");
  await expect(room.generation).toHaveText("1");
  await expect(speed).toHaveValue(clicked);

  await room.button("Go to generation").click();
  await room.button("Double the step").dblclick();
  await expect(page.getByRole("dialog").getByRole("status")).toHaveText("2² = 4");
  await room.press("Escape", "Enter");
  await expect(room.population).not.toHaveText("5");
  await expect(page.getByRole("dialog")).toBeHidden();

  await room.button("Go to generation").focus();
  await room.press("Tab", "ArrowRight");
  await expect(speed).toHaveValue(`${Number(clicked) + 1}`);
  await expect(room.generation).toHaveText("1");

  await room.button("Clear").dblclick();
  await room.press("Control+z");
  await expect(room.generation).toHaveText("1");
});

test("the help's glider, drawn as shown, flies as shown", async ({ page, room }) => {
  await room.visitEmpty();
  await room.press("?");
  const pictures = await page
    .getByRole("img", { name: "A glider" })
    .locator("svg")
    .evaluateAll((all) => all.map((svg) => [...svg.children].map((cell) => cell.matches(".alive"))));
  expect(pictures).toHaveLength(5);
  await room.press("Escape");
  const cellOf = (index) => [index % 4, Math.floor(index / 4)];
  for (const [index, alive] of pictures[0].entries()) if (alive) await room.click(...cellOf(index));
  for (const [generation, picture] of pictures.entries()) {
    await expect(room.generation).toHaveText(`${generation}`);
    await expect(room.population).toHaveText("5");
    const shown = await Promise.all(picture.map((_, index) => room.colourAt(...cellOf(index))));
    expect(shown.map((colour) => `${colour}` === `${LIVING}`)).toEqual(picture);
    await room.press("ArrowRight");
  }
});

test("an edit shows at once, and stays in view until the server has confirmed it", async ({ page, room }) => {
  let release;
  let gate = Promise.resolve();
  await page.routeWebSocket(/./, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((message) => gate.then(() => server.send(message)));
  });
  await room.visitEmpty();
  gate = new Promise((resolve) => (release = resolve));
  await room.drag([0, 0], [4, 0]);
  await room.drag([0, 5], [3, 5], "right");
  expect(await room.colourAt(3, 0)).toEqual(LIVING);
  await expect(room.population).toHaveText("0");
  release();
  await expect(room.population).toHaveText("5");
  expect(await room.colourAt(3, 0)).toEqual(LIVING);
});

test("a 2048 by 2048 soup runs and takes input over a slow link", async ({ page, room }) => {
  await addLatency(page, 150);
  await room.visitGlider();
  await room.press(...Array(7).fill("-"));
  await room.camera();
  await room.press("g");
  await expect.poll(() => room.count(room.population)).toBeGreaterThan(1_000_000);
  await room.press("Space");
  await expect.poll(() => room.count(room.generation)).toBeGreaterThan(5);
  await room.click(0, 0);
  await expect(room.notices).toContainText("Zoom in to draw");
  await room.press(...Array(7).fill("+"), "Space");
  await room.camera();
  await room.press("m");
  await room.drag([-5, -5], [5, 5]);
  await room.press("Delete", "Escape", "b");
  await expect.poll(async () => (await room.colourAt(0, 0))[1]).toBeLessThan(40);
  await room.click(0, 0);
  expect(await room.colourAt(0, 0)).toEqual(LIVING);
});

test("a reload and a restart keep the world and its start, and strokes made offline arrive", async ({
  page,
  room,
  server,
}) => {
  await room.visitGlider();
  await room.press("ArrowRight", "ArrowRight", "Shift+ArrowLeft");
  await expect(room.generation).toHaveText("2");
  const camera = await room.camera();
  await page.reload();
  await expect(room.generation).toHaveText("2");
  expect(await room.camera()).toEqual(camera);

  await server.stop();
  await expect(page.getByRole("alert")).toContainText("Reconnecting");
  await room.click(8, 8);
  await server.start();
  await expect(room.population).toHaveText("6");
  await expect(room.generation).toHaveText("2");
  await expect(page.getByRole("alert")).toBeHidden();
  await room.press("Home");
  await expect(room.generation).toHaveText("0");
});

test("a refusal begins with a capital, unless it begins with the user's own text", async ({ page, room }) => {
  await room.visitGlider();
  await room.press("j");
  await page.getByLabel("Generation", { exact: true }).fill("abc");
  await room.press("Enter");
  const refusal = page.getByRole("dialog").getByRole("alert");
  await expect(refusal).toHaveText(/^"abc" is not a number/, { useInnerText: true });
  await room.press("Escape", "ArrowLeft");
  await expect(room.notices).toHaveText(/^[A-Z]/);
});
