import { expect } from "../support/test.js";

export const ADDRESSES = ["/", "/sandbox", "/survival", "/lab", "/wilds"];

export const population = (page) => page.locator('[data-figure="population"]');
export const generation = (page) => page.getByTestId("generation");

export async function openSandbox(page) {
  await page.goto("/sandbox");
  await expect(population(page)).toHaveText(/\d/);
}

export async function clearSandbox(page) {
  await page.keyboard.press("c");
  await expect(population(page)).toHaveText("0");
}

/** Opens Survival for the first time, and skips its introduction. */
export async function openSurvival(page) {
  await page.goto("/survival");
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(generation(page)).toHaveText("0");
}

/** Sets a paused run going, and returns once it has moved. */
export async function play(page) {
  const before = await generation(page).textContent();
  await page.keyboard.press("Space");
  await expect(generation(page)).not.toHaveText(before);
}
