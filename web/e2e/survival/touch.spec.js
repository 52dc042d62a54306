import { expect, fingers, screens, test } from "../support/test.js";
import { Room } from "./room.js";

test.use(screens.phone);

test("a tap toggles once, and a drag stamps clear of the finger without scrolling", async ({ page }) => {
  const room = await Room.open(page);
  await room.button("Glider").tap();
  await expect(room.button("Cell")).toHaveAttribute("aria-pressed", "true");
  await room.tap(0.1, 0.1);
  await room.expectStatus({ green: 65, spareCells: 7 });
  await room.tap(0.1, 0.1);
  await room.expectStatus({ green: 64, spareCells: 7 });

  await room.button("Block").tap();
  const finger = await fingers(page);
  await finger.down(await room.spot(0.5, 0.9));
  await finger.move(await room.spot(0.3, 0.5));
  await finger.move(await room.spot(0.01, 0.2));
  expect(room.status.cellsPlaced).toBe(1);
  await finger.up();
  await room.expectStatus({ green: 68 });
  const row = room.picture(0, 0, 2, room.run.height).split(" ").indexOf("OO");
  expect(row).toBeGreaterThan(0);
  expect(row).toBeLessThan(0.2 * room.run.height - 4);
  expect(await page.evaluate(() => [scrollX, scrollY, visualViewport.scale])).toEqual([0, 0, 1]);
});

test("turning the phone reshapes a new board, and only turns one that is in play", async ({ page }) => {
  const room = await Room.open(page);
  const lying = () => room.run.width > room.run.height;
  const shownLying = async () => {
    const { width, height } = await room.board.boundingBox();
    return width > height;
  };
  expect(lying()).toBe(false);
  await page.setViewportSize(screens.phoneOnItsSide.viewport);
  await expect.poll(lying).toBe(true);
  await room.tap(0.1, 0.1);
  await room.expectStatus({ green: 69 });
  const { id } = room.run;

  await page.setViewportSize(screens.phone.viewport);
  await expect.poll(shownLying).toBe(false);
  expect(room.run.id).toBe(id);
  expect(room.status.green).toBe(69);

  // The screen's top left is now the board's bottom left, and a stamp looks as it does in the dock.
  await room.button("Toad").tap();
  await room.tap(0.01, 0.01);
  await expect.poll(() => room.picture(0, room.run.height - 4, 2, 4)).toBe("O. OO OO .O");
});

test("the daily board is the same everywhere, turned to fit", async ({ page }) => {
  const room = await Room.open(page);
  await room.button("Controls").tap();
  await page.getByLabel("Daily challenge").tap();
  await expect.poll(() => room.run).toMatchObject({ width: 60, height: 44, daily: expect.any(String) });
  await room.button("Close").tap();
  const { width, height } = await room.board.boundingBox();
  expect(height / width).toBeCloseTo(60 / 44);
});

test("the introduction can be played again", async ({ page }) => {
  const room = await Room.open(page);
  await room.button("Controls").tap();
  await room.button("Play the introduction").tap();
  await expect(room.dialog).toHaveAccessibleName("The larger group wins");
  await room.button("Skip").tap();
  await expect(room.dialog).toHaveCount(0);
});

test("a quick tap on the next button counts, though the browser calls it a double tap", async ({ page }) => {
  const room = await Room.open(page);
  await room.button("Cell").tap();
  const { x, y, width, height } = await room.button("Block").boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await expect(room.button("Block")).toHaveAttribute("aria-pressed", "true");
});
