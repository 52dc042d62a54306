import { Timeline } from "../../src/wilds/timeline.ts";
import { addLatency, expect, test } from "../support/test.js";
import { laptop, setOut, watchPainting } from "./trail.js";

const STEPS_PER_SECOND = 60;

/** Plays back an animal that moves one unit a step, and returns how far it moved between paints. */
function playBack({ delay, jitter, paintsPerSecond }) {
  const frameAt = (step) => ({ step, poses: [{ animal: 0, x: step, y: 0, top: 0, facing: 1, parts: [] }] });
  const arrival = (step) => step / STEPS_PER_SECOND + delay + jitter * (((step * 7919) % 101) / 100);
  const timeline = new Timeline(frameAt(0), STEPS_PER_SECOND);
  const positions = [];
  let next = 2;
  for (let paint = 0; paint < 30 * paintsPerSecond; paint++) {
    for (; arrival(next) <= paint / paintsPerSecond; next += 2) timeline.add(frameAt(next));
    positions.push(timeline.advance(1 / paintsPerSecond).poses[0].x);
  }
  const settled = positions.slice(3 * paintsPerSecond);
  return settled.slice(1).map((x, i) => ((x - settled[i]) * paintsPerSecond) / STEPS_PER_SECOND);
}

for (const link of [
  { delay: 0, jitter: 0, paintsPerSecond: 60 },
  { delay: 0.075, jitter: 0.03, paintsPerSecond: 60 },
  { delay: 0.075, jitter: 0.06, paintsPerSecond: 144 },
]) {
  test(`playback keeps an even pace at ${JSON.stringify(link)}`, () => {
    const paces = playBack(link);
    expect(Math.min(...paces)).toBeGreaterThan(0.85);
    expect(Math.max(...paces)).toBeLessThan(1.15);
  });
}

test.describe(() => {
  test.use(laptop);

  test("with 150 ms added, the creature is painted between the places that the server sent", async ({ page }) => {
    await addLatency(page, 150);
    await watchPainting(page);
    await page.goto("/wilds");
    await setOut(page, "Bunny", "Chasm");
    await page.keyboard.down("ArrowRight");
    // The server sends whole millimetres, so any other place is the page's own.
    const placesBetween = async () => {
      const places = await page.evaluate(() => window.paintings.map(({ x }) => x * 1000));
      return new Set(places.filter((x) => Math.abs(x - Math.round(x)) > 0.01)).size;
    };
    await expect.poll(placesBetween, { timeout: 60_000 }).toBeGreaterThan(40);
  });
});
