// How smoothly the largest populations play. It prints figures, and judges nothing.
import { LabPage } from "../e2e/lab/lab-page.js";
import { expect, test } from "../e2e/support/test.js";

const WATCHED_MS = 5000;

for (const [size, generations] of [
  [1000, 100],
  [2000, 500],
]) {
  test(`${size} creatures for ${generations} generations, in 100 lines`, async ({ page }) => {
    const lab = await new LabPage(page).open();
    await lab.tool("Population");
    await lab.field("Size").fill(String(size));
    await lab.field("Lines").fill("100");
    await lab.field("Generations").fill(String(generations));
    const start = Date.now();
    await expect(page.getByText(`0 of ${generations}`)).toBeVisible();
    console.log(`ready in ${Date.now() - start} ms`);

    await lab.button("Run").click();
    const gaps = await page.evaluate(async (watched) => {
      const times = [await new Promise(requestAnimationFrame)];
      while (times.at(-1) - times[0] < watched) times.push(await new Promise(requestAnimationFrame));
      return times.slice(1).map((time, index) => time - times[index]);
    }, WATCHED_MS);
    const rate = (1000 * gaps.length) / WATCHED_MS;
    console.log(`${rate.toFixed(0)} pictures a second, and at most ${Math.max(...gaps).toFixed(0)} ms between two`);
  });
}
