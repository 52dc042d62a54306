// How smoothly a bird flies over the meadow. It prints figures, and judges nothing.
import { addLatency, test } from "../e2e/support/test.js";
import { setOut, watchPainting } from "../e2e/wilds/trail.js";

const TAKE_OFF_MS = 2000;
const FLIGHT_MS = 5000;

for (const addedMs of [0, 150]) {
  test(`a flight with ${addedMs} ms added to the round trip`, async ({ page }) => {
    if (addedMs > 0) await addLatency(page, addedMs);
    await watchPainting(page);
    await page.goto("/wilds");
    await setOut(page, "Bird", "Meadow");
    const session = await page.context().newCDPSession(page);
    await session.send("Performance.enable");
    const cpuSeconds = async () =>
      (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ThreadTime").value;

    await page.keyboard.down("ArrowUp");
    await page.waitForTimeout(TAKE_OFF_MS);
    await page.evaluate(() => window.paintings.splice(0));
    const before = await cpuSeconds();
    await page.waitForTimeout(FLIGHT_MS);
    const paintings = await page.evaluate(() => window.paintings);
    const cpu = (await cpuSeconds()) - before;

    const still = paintings.filter(({ x }, i) => x === paintings[i - 1]?.x).length;
    const rate = (1000 * (paintings.length - 1)) / (paintings.at(-1).time - paintings[0].time);
    console.log(`${rate.toFixed(0)} pictures a second, ${((1000 * cpu) / paintings.length).toFixed(1)} ms of CPU each`);
    console.log(`the bird stood still in ${still} of ${paintings.length}`);
  });
}
