import { readFileSync } from "node:fs";
import { expect, expectAccessible, screens, test } from "../support/test.js";
import { embellish, merciless, Room } from "./room.js";

const NAME = "<b>Ada</b> & Zoë";
const DOCK = ["Glider", "Block", "Blinker", "Beacon", "Toad", "R-Pentomino", "LWSS", "Pulsar", "Glider Gun"];
const TOUCH_TARGET = 44;

test.use({ serverOptions: merciless });

async function expectNothingCoversTheBoard(room, viewport) {
  const board = await room.board.boundingBox();
  const screen = { x: 0, y: 0, ...viewport };
  const shared = (a, b) =>
    Math.max(0, Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x)) *
    Math.max(0, Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y));
  expect(shared(board, screen)).toBeCloseTo(board.width * board.height);
  expect(shared(board, screen) / shared(screen, screen)).toBeGreaterThan(0.36);
  const measure = (buttons) =>
    buttons.map((button) => ({
      ...button.getBoundingClientRect().toJSON(),
      cut: button.scrollWidth > button.clientWidth,
    }));
  const controls = await room.page.locator("main button").evaluateAll(measure);
  expect(controls.length).toBeGreaterThan(DOCK.length);
  for (const box of controls) {
    expect(shared(box, board)).toBe(0);
    expect(shared(box, screen)).toBeCloseTo(box.width * box.height);
    expect(Math.min(box.width, box.height)).toBeGreaterThanOrEqual(TOUCH_TARGET);
    expect(box.cut).toBe(false);
  }
}

/** Runs in the page, so that it is in time on the slowest machine: Pause, Space and R, just as the colony is lost. */
async function pressAtTheDefeat() {
  while (!document.querySelector(".hud").textContent.includes("Colony lost")) await new Promise(requestAnimationFrame);
  document.querySelector(".transport button").click();
  for (const key of [" ", "r"]) dispatchEvent(new KeyboardEvent("keydown", { key }));
}

for (const [name, screen] of Object.entries(screens)) {
  test.describe(name, () => {
    test.use({ ...screen, deviceScaleFactor: name === "phone" ? 2 : 1 });

    test("a run is played through to the leaderboard", async ({ page }) => {
      const room = await Room.open(page, { introduced: false });
      await (["desktop", "smallPhone"].includes(name)
        ? room.winIntroduction(screen.hasTouch)
        : room.button("Skip").click());
      await expect(page.getByRole("region", { name: "Patterns" }).getByRole("button")).toContainText(DOCK);
      await expectNothingCoversTheBoard(room, screen.viewport);

      await room.button("Toad").click();
      await (screen.hasTouch ? room.tap(0.1, 0.1) : room.click(0.1, 0.1));
      await room.expectStatus({ cellsPlaced: 6 });
      if (screen.hasTouch) await room.button("Controls").click();
      await page.getByRole("slider", { name: "Speed" }).fill("20");
      await expectAccessible(page);
      if (screen.hasTouch) await room.button("Close").click();
      await room.playToTheEnd();

      await expect(room.dialog).toContainText("Rank 1 on Normal");
      const score = room.status.score.toLocaleString("en-GB");
      await expect(room.dialog).toContainText(score);
      await page.getByLabel("Your name").fill(NAME);
      await room.dialog.getByRole("button", { name: "Leaderboard" }).click();
      const leaderboard = page.getByRole("dialog", { name: "Leaderboard" });
      await expect(leaderboard.getByRole("listitem")).toContainText([NAME]);
      await expect(leaderboard.getByRole("listitem")).toContainText([score]);
      await leaderboard.getByRole("button", { name: "Close" }).click();

      await room.button("Try again").click();
      await room.expectStatus({ over: false, playing: true, cellsPlaced: 0, speed: 20 });
    });
  });
}

test("a finished run keeps its name, survives a reload, and can be watched and downloaded", async ({
  page,
  request,
}) => {
  const posted = { username: "Elsewhere", score: 999_999, timeSurvived: 1, threatsDefeated: 0, cellsPlaced: 0 };
  await request.post("/api/high-scores", { data: { ...posted, difficulty: "normal" } });
  const room = await Room.open(page);
  await page.getByRole("slider", { name: "Speed" }).fill("20");
  await room.playToTheEnd();
  await expect(room.dialog).toContainText("New best!");
  await expect(page.getByTestId("level")).toHaveText("0");
  const { score, generation } = room.status;
  await expect(page.getByRole("region", { name: "Stats" })).toContainText(`Your best${score.toLocaleString("en-GB")}`);
  await page.getByLabel("Your name").fill("Ada");
  await page.keyboard.press("Enter");
  await expect(room.button("Saved")).toBeVisible();
  await expectAccessible(page);

  await page.reload();
  await expect(page.getByLabel("Your name")).toHaveValue("Ada");
  await room.button("Close").click();
  const lines = page.getByRole("list", { name: "Top ten" }).getByRole("listitem");
  await expect(lines).toHaveText([/Ada/]);
  await page.getByLabel("Show unverified").check();
  await expect(lines).toHaveText([/Elsewhere.*Unverified/, /Ada/]);

  await page.getByRole("link", { name: "Watch the run by Ada" }).click();
  await expect(page.getByRole("region", { name: "Replay" })).toContainText("Ada");
  await page.getByRole("slider").fill(String(generation - 3));
  await room.expectStatus({ over: true, score, generation, playing: false });
  await expectAccessible(page);
  const downloading = page.waitForEvent("download");
  await page.getByRole("link", { name: "Download" }).click();
  expect(JSON.parse(readFileSync(await (await downloading).path()))).toMatchObject({ version: 1, generation });

  const replay = page.url();
  await page.goto("/survival?replay=404");
  await expect(page.getByText("This replay cannot be shown")).toBeVisible();

  await embellish(page, { level: 27 }); // so short a run may not have left level 0
  await page.goto(replay);
  await page.getByRole("slider").fill(String(generation));
  await expect(page.getByText("Colony lost")).toBeVisible();
  await expect(page.getByTestId("level")).toHaveText("27");
});

test("a player who is still stamping or pausing does not miss the result, which can be opened again", async ({
  page,
}) => {
  const room = await Room.open(page);
  await page.getByRole("slider", { name: "Speed" }).fill("20");
  await page.keyboard.down("Enter");
  await room.button("Play").click();
  await room.expectRunning();
  const { id } = room.run;
  const pressedLate = page.evaluate(pressAtTheDefeat);
  await room.playToTheEnd();
  await pressedLate;
  await expect(room.button("Try again")).toBeFocused();
  await page.keyboard.down("Enter"); // the held key repeats
  await page.keyboard.up("Enter");

  await room.button("Close").click();
  await room.button("See the result").click();
  await expect(room.dialog).toContainText("Rank 1");
  expect(room.run.id).toBe(id);
});
