import { expect } from "./test.js";

const MOST_STOPS = 200;

/** A window of 1280 by 720 at 200%. */
export const zoomed = { viewport: { width: 640, height: 360 } };

/** Tabs to a control, and presses some keys on it. */
export async function tabTo(control, ...keys) {
  const { keyboard } = control.page();
  const handle = await control.elementHandle();
  for (let stops = 0; stops < MOST_STOPS; stops++) {
    const key = await handle.evaluate((wanted) => {
      const now = document.activeElement;
      if (now === wanted) return "";
      return now.compareDocumentPosition(wanted) & Node.DOCUMENT_POSITION_FOLLOWING ? "Tab" : "Shift+Tab";
    });
    if (!key) break;
    await keyboard.press(key);
  }
  await expect(control).toBeFocused();
  for (const key of keys) await keyboard.press(key);
}

/** Tabs once round the page or its dialog. Each stop must be in sight, and nothing may stick out sideways. */
export async function expectAllInReach(page) {
  const seen = await page.evaluateHandle(() => new Set());
  const faults = [];
  for (let stops = 0; stops < MOST_STOPS; stops++) {
    await page.keyboard.press("Tab");
    const stop = await seen.evaluate(lookAtFocus);
    if (stop.again) break;
    if (stop.hidden) faults.push(`out of sight: ${stop.hidden}`);
  }
  expect([...faults, ...(await page.evaluate(tooWide))]).toEqual([]);
}

function lookAtFocus(seen) {
  const control = document.activeElement;
  if (control === document.body) return {};
  if (seen.has(control)) return { again: true };
  seen.add(control);
  const shown = control.closest("label") ?? control;
  const { x, y, width, height } = shown.getBoundingClientRect();
  const inSight = [0.1, 0.5, 0.9].some((down) =>
    shown.contains(document.elementFromPoint(x + width / 2, y + down * height)),
  );
  return inSight ? {} : { hidden: control.outerHTML.slice(0, 120) };
}

function tooWide() {
  return [...document.querySelectorAll("html, main, .pane, .rack, .classroom, .dialog-body")]
    .filter((box) => box.scrollWidth > box.clientWidth)
    .map((box) => `too wide: ${box.className || box.tagName}`);
}
