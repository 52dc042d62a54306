import { tabTo } from "../support/keyboard.js";
import { expect, expectAccessible, screens, test } from "../support/test.js";
import { button, SMALL_SCREENS, setOut } from "./trail.js";

test.use({ ...screens.phone, deviceScaleFactor: 1 });

test("each of twenty creatures can be reached, and the chosen one stays in sight", async ({ page }) => {
  const { revision } = await (await page.request.get("/api/lab")).json();
  const adopt = (n) => page.request.post(`/api/lab/do/adopt?revision=${revision + n}`, { data: { species: "tree" } });
  await page.goto("/wilds");
  await expect(page.locator(".candidate").getByRole("radio")).toHaveCount(3);
  await expect(page.getByRole("button", { name: /^All/ })).toBeHidden();
  for (let n = 0; n < 17; n++) await adopt(n);
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange"))); // back from the Lab's tab

  await button(page, "All 20").tap();
  const last = page.getByRole("radio", { name: /^Tree 18/ });
  await last.tap();
  await expect(button(page, "All 20")).toHaveAttribute("aria-expanded", "false");
  await expect(page.getByRole("heading", { name: "Where to, Tree 18?" })).toBeInViewport();
  for (const size of SMALL_SCREENS) {
    await page.setViewportSize(size);
    await expect(last).toBeInViewport({ ratio: 0.99 });
  }
  await page.reload();
  await expect(last).toBeInViewport({ ratio: 0.99 });
  await expectAccessible(page);
});

test("Back recalls the creature, and then leaves at one press however many trips there were", async ({ page }) => {
  await page.goto("/");
  await page.goto("/wilds");
  const back = () => page.evaluate(() => history.back());
  const atCamp = () => expect(page.getByRole("radio", { name: /^Bunny/ })).toBeChecked();
  await setOut(page, "Bunny", "Tundra");
  await page.reload();
  await expect(button(page, "Walk right")).toBeVisible();
  await back();
  await atCamp();
  for (let trips = 0; trips < 2; trips++) {
    await setOut(page, "Bunny", "Tundra");
    await button(page, "Recall").click();
    await atCamp();
  }
  await back();
  await expect(page).toHaveURL("/");
});

test("the keyboard keeps its place from the camp to an expedition, through a try and back", async ({ page }) => {
  const heading = (name) => page.getByRole("heading", { name });
  await page.goto("/wilds");
  await tabTo(page.getByRole("radio", { name: "Challenges" }), "ArrowRight");
  await tabTo(page.getByRole("button", { name: /^Snow and sky/ }), "Enter");
  await expect(heading("Snow and sky")).toBeFocused();
  await expect(page.getByText("Pick a parent and Cross it")).toBeInViewport();
  await tabTo(page.getByRole("button", { name: /^Try / }), "Enter");
  await expect(page.getByRole("img", { name: /^Bunny, seen from the side/ })).toBeFocused();
  await tabTo(button(page, "Recall"), "Enter");
  await expect(heading("Snow and sky")).toBeFocused();
  await tabTo(button(page, "All expeditions"), "Enter");
  await expect(heading("1. First steps")).toBeFocused();
});
