import { addLatency, calm, expect, expectAccessible, fingers, screens, test } from "../support/test.js";
import { merciless, Room } from "./room.js";

test("with 150 ms added, no forecast outlives its aim, and a stamp lands on the board that was shown", async ({
  page,
}) => {
  await addLatency(page, 150);
  await page.addInitScript(() => {
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (text) {
      window.stampedAt = JSON.parse(text).at ?? window.stampedAt;
      send.call(this, text);
    };
  });
  const room = await Room.open(page);
  await room.button("Block").click();
  const open = await room.spot(0.08, 0.08);
  await page.mouse.move(open.x, open.y);
  await expect(room.forecast).toHaveText("+4: 4 won, 0 lost.");
  const onceMoved = await page.evaluate(async () => {
    dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowDown" }));
    await new Promise((resolve) => setTimeout(resolve));
    return document.querySelector('[data-testid="forecast"]').textContent;
  });
  expect(onceMoved).toBe("");
  await expect(room.forecast).toHaveText("+4: 4 won, 0 lost.");
  await page.keyboard.press("f");
  await expect(room.forecast).toHaveText("");

  await page.getByRole("slider", { name: "Speed" }).fill("5");
  await room.button("Play").click();
  await room.expectRunning(3);
  await room.click(0.08, 0.08);
  await room.expectStatus({ cellsPlaced: 4 });
  const { generation, cooldowns } = room.status;
  const landed = generation + cooldowns[1] - room.run.dock[1].cooldown;
  expect(landed).toBe(await page.evaluate(() => window.stampedAt));
});

test.describe("on a phone", () => {
  test.use(screens.phone);

  test("a puzzle is failed, hinted at, won and remembered", async ({ page }) => {
    const room = await Room.open(page);
    await page.getByRole("link", { name: "Puzzles" }).click();
    await expect(page.getByText(/^0 of \d+ solved/)).toBeVisible();
    await page.getByRole("link", { name: "2. Hat trick" }).click();
    await expect(room.button("Block")).toBeVisible();

    const finger = await fingers(page);
    const far = await room.spot(0.2, 0.3);
    await finger.down(far);
    await finger.move({ x: far.x + 30, y: far.y });
    await expect(room.forecast).toHaveText("+4: 4 won, 0 lost.");
    await finger.up();
    await expect(page.getByText("Not yet. Red still has 9.")).toBeVisible();
    await expectAccessible(page);

    await room.button("Hint").click();
    await room.expectStatus({ generation: 0 });
    const [corner] = room.run.puzzle.hint[0];
    const { width, height } = room.run;
    await room.tap(((corner % width) + 1) / width, (Math.floor(corner / width) + 1) / height);
    await room.button("Next").click();
    await expect(page.getByRole("heading", { name: "Ten against six" })).toBeVisible();
    await page.getByRole("link", { name: "All puzzles" }).click();
    await expect(page.getByRole("link", { name: /Hat trick.*Solved/ })).toBeVisible();
    await expectAccessible(page);
  });
});

test("the introduction can be played by keyboard", async ({ page }) => {
  const room = await Room.open(page, { introduced: false });
  await expect(room.dialog.getByRole("button", { name: "Toad" })).toBeVisible();
  await expectAccessible(page);
  for (const key of ["Enter", "ArrowLeft", "ArrowLeft", "ArrowLeft", "ArrowDown"]) await page.keyboard.press(key);
  await expect(room.forecast).toContainText("6 green against 4 red");
  await page.keyboard.press("Enter");
  await expect(room.dialog).toContainText("Solved!");
  await page.keyboard.press("Enter");
  await expect(room.dialog.getByRole("button", { name: "Block" })).toBeVisible();
  await page.keyboard.press("Enter");
  await expect(room.forecast).toContainText("won");
});

test.describe("a lost daily challenge", () => {
  test.use({ serverOptions: { args: [], ...merciless }, permissions: ["clipboard-read", "clipboard-write"] });

  test("says why, is shared, and is taken over in its last seconds", async ({ page }) => {
    const room = await Room.open(page);
    await page.getByRole("switch", { name: /Daily challenge/ }).check();
    await page.getByRole("slider", { name: "Speed" }).fill("20");
    await room.playToTheEnd();
    const { generation, score, defeat } = room.status;
    await expect(room.dialog).toContainText(defeat.cause);
    await expect(room.dialog).toContainText("Rank 1");
    await calm(page);
    await room.button("Copy result").click();
    await expect(page.getByText("Result copied")).toBeVisible();
    const copied = await page.evaluate(() => navigator.clipboard.readText());
    expect(copied).toMatch(
      new RegExp(`\n${score.toLocaleString("en-GB")} points in \\d:\\d\\d, rank 1\nColony [▁-█]*✕\nhttp.*\\?daily$`),
    );

    await room.button("Last seconds").click();
    await room.button("1×").click();
    await expect(room.board).toContainText(defeat.cause);
    await room.button("Take over").click();
    await expect(page.getByText("This is practice")).toBeVisible();
    await expect.poll(() => room.run.practice).toBe(true);
    await expect.poll(() => room.status.generation).toBe(Math.max(0, generation - 8 * 20));
    await room.playToTheEnd();
    await expect(room.dialog).toContainText("Practice is not ranked");
    expect(room.status).toMatchObject({ generation, score });
  });
});
