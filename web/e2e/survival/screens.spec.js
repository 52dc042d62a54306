import { expect, test } from "../support/test.js";
import { embellish, Room } from "./room.js";

const SIZES = [
  [1440, 900],
  [1140, 600],
  [1100, 680],
  [390, 844],
  [320, 568],
  [750, 342],
  [568, 300],
];
const REASON = "This run is not being saved: the server's storage is unavailable just now.";
const LATE_IN_A_RUN = { score: 116_828, generation: 3210, level: 27, threats: 12, streak: 5, resources: 128 };

/** Runs in the page, and lists what is covered, cut off or too small to read. */
function faults() {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const box = (element) => element.getBoundingClientRect();
  const [hud, toasts, dock] = [".hud", ".toasts", ".dock"].map((selector) => box(document.querySelector(selector)));
  const readings = all(".reading, .wave > span").filter((reading) => box(reading).width > 0);
  const collides = (reading, i) => box(reading).right > (readings[i + 1] ? box(readings[i + 1]).left : hud.right);
  const isSmall = (label) => Number.parseFloat(getComputedStyle(label).fontSize) < 12;
  const isCut = (label) => label.scrollWidth > label.clientWidth || box(label).bottom > innerHeight;
  const labels = all(".chip, .bar button");
  return [
    ...(toasts.top < hud.bottom ? ["the toast"] : []),
    ...(all(".chip").some((chip) => box(chip).top < dock.top - 1) ? ["the dock"] : []),
    ...[...readings.filter(collides), ...labels.filter(isSmall), ...labels.filter(isCut)].map((e) => e.textContent),
  ];
}

test("on every screen the figures are in view and uncovered, and the labels can be read", async ({ page }) => {
  await embellish(page, { ...LATE_IN_A_RUN, unsaved: REASON }, { warning: "This is your earlier run." });
  await page.addInitScript(() => localStorage.setItem("vivarium.survival.unlocks", "true"));
  const room = await Room.open(page);
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    await room.button("Reset").click();
    await expect(page.getByText("This is your earlier run.")).toBeVisible();
    await expect.poll(() => page.evaluate(faults), `at ${width} by ${height}`).toEqual([]);
    await expect(page.getByTestId("level")).toBeInViewport({ ratio: 1 });
    await expect(page.getByTestId("balance")).toHaveText("128");
    await expect(page.getByText(REASON)).toBeInViewport({ ratio: 1 });
  }

  await room.button("Play").click();
  await expect(page.getByText("Not being saved", { exact: true })).toBeVisible();
  expect((await page.locator(".unsaved").boundingBox()).height).toBeLessThan(30);
});

test("the narrowest phones that name the figures in full have room for them", async ({ page }) => {
  await embellish(page, LATE_IN_A_RUN);
  await Room.open(page);
  for (const [width, height] of [
    [360, 640],
    [660, 360],
  ]) {
    await page.setViewportSize({ width, height });
    await expect(page.locator(".hud").getByText("Threats")).toBeInViewport({ ratio: 1 });
    await expect(page.locator(".wave > span")).toBeVisible();
  }
});
