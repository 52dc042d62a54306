import { expect, expectAccessible, test } from "./support/test.js";
import { Room } from "./survival/room.js";

test("the home page shows the four rooms alive, and leads to each", async ({ page }) => {
  await page.goto("/");
  const cells = page.locator(".film-green").first();
  const first = await cells.getAttribute("d");
  await expect(cells).not.toHaveAttribute("d", first);
  await expectAccessible(page);

  const carryOn = page.getByRole("link", { name: "Carry on" });
  await expect(carryOn).toHaveCount(0);
  const places = { Sandbox: /./, Survival: "A new run", Lab: /./, Wilds: "The camp" };
  for (const [room, place] of Object.entries(places)) {
    await page.getByRole("main").getByRole("heading", { name: room }).click();
    await expect(page).toHaveTitle(`${room} · Vivarium`);
    await expect(page.locator('nav [aria-current="page"]')).toHaveText(room);
    await page.waitForFunction((name) => localStorage["vivarium.place.v1"].includes(name), room);
    await page.goto("/");
    await expect(carryOn).toContainText(room);
    await expect(carryOn.locator("strong")).toHaveText(place);
  }
});

test("today's puzzle and expedition open from the home page, which then offers to carry on", async ({ page }) => {
  const today = new Date().toISOString().slice(0, 10);
  for (const [card, note] of [
    ["Daily puzzle", /Win with \d stamp/],
    ["Daily expedition", /Cross it in \d+ moves/],
  ]) {
    await page.goto("/");
    const link = page.getByRole("link", { name: new RegExp(`^${card}`) });
    await expect(link).toHaveText(note);
    await link.click();
    await page.waitForFunction(
      (address) => localStorage["vivarium.place.v1"].includes(address),
      new URL(page.url()).search,
    );
    const address = page.url();
    expect(address).toContain(today);

    await page.getByRole("link", { name: "Vivarium home" }).click();
    await page.getByRole("link", { name: "Carry on" }).click();
    await expect(page).toHaveURL(address);
  }
});

test("the daily challenge opens from the home page, but gives up no run unasked", async ({ page }) => {
  const room = await Room.open(page);
  const openDaily = async () => {
    await page.goto("/");
    await page.getByRole("link", { name: "Daily challenge Set the first score" }).click();
  };
  await room.button("Play").click();
  await room.expectRunning();
  const ordinary = room.run.id;

  await openDaily();
  await room.button("Cancel").click();
  expect(room.run.id).toBe(ordinary);

  await openDaily();
  await room.button("Play today's challenge").click();
  await expect.poll(() => room.run.daily).toMatch(/^\d{4}-/);
  await room.button("Play").click();
  await room.expectRunning();
  const daily = room.run.id;

  await openDaily();
  await room.expectPaused();
  await expect(room.dialog).toHaveCount(0);
  expect(room.run.id).toBe(daily);
});

test("an unknown address says so, and offers the rooms", async ({ context }) => {
  const page = await context.newPage(); // the usual one would fail on Chromium's own report of the 404
  expect((await page.goto("/nowhere")).status()).toBe(404);
  await expect(page.getByText("There is no page at that address")).toBeVisible();
  await expect(page.getByRole("heading", { name: "Sandbox" })).toBeVisible();
});

test("a phone shows the rooms, today's cards and the way into a class without scrolling", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await page.goto("/");
  await expect(page.getByText("Set the first score")).toBeVisible();
  await expect(page.locator(".card")).toHaveCount(7);
  for (const link of await page.getByRole("main").getByRole("link").all()) {
    await expect(link).toBeInViewport({ ratio: 0.9 });
  }
  await expectAccessible(page);
});
