// How immediate the Sandbox stays while a 2048 by 2048 soup runs. It prints figures, and judges nothing.
import { test } from "../e2e/sandbox/room.js";
import { addLatency, expect } from "../e2e/support/test.js";

const MOVES = 120;

/** Runs in the page: times each pointer move until the animation frame that paints it has run. */
function watchInput() {
  window.delays = [];
  addEventListener("pointermove", ({ timeStamp }) =>
    requestAnimationFrame(() => window.delays.push(performance.now() - timeStamp)),
  );
}

async function timeDrag(page, button) {
  await page.mouse.move(400, 300);
  await page.mouse.down({ button });
  await page.evaluate(() => window.delays.splice(0));
  await page.mouse.move(1000, 600, { steps: MOVES });
  await page.mouse.up({ button });
  const delays = (await page.evaluate(() => window.delays)).sort((a, b) => a - b);
  const at = (share) => delays[Math.floor(share * (delays.length - 1))].toFixed(0);
  return `median ${at(0.5)} ms, 95% ${at(0.95)} ms`;
}

for (const addedMs of [0, 150]) {
  test(`from input to paint, with ${addedMs} ms added to the round trip`, async ({ page, room }) => {
    if (addedMs > 0) await addLatency(page, addedMs);
    await room.visitGlider();
    await page.evaluate(watchInput);
    await room.press(...Array(7).fill("-"));
    await room.camera();
    await room.press("g", "f", "ArrowUp", "ArrowUp", "Space");
    await expect.poll(() => room.count(room.generation)).toBeGreaterThan(10);
    await room.press("f");
    console.log(`panning the whole soup: ${await timeDrag(page, "right")}`);
    await room.press("f", "+", "+", "+", "+");
    console.log(`cells of ${(await room.camera()).size} pixels`);
    console.log(`panning: ${await timeDrag(page, "right")}`);
    console.log(`drawing: ${await timeDrag(page, "left")}`);
  });
}
