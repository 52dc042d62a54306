import { expect, expectAccessible, test } from "./support/test.js";

test("the home page shows the four rooms alive, and leads to each", async ({ page }) => {
  await page.goto("/");
  const cells = page.locator(".film-green").first();
  const first = await cells.getAttribute("d");
  await expect(cells).not.toHaveAttribute("d", first);
  await expectAccessible(page);

  for (const room of ["Sandbox", "Survival", "Lab", "Wilds"]) {
    await page.goto("/");
    await page.getByRole("main").getByRole("heading", { name: room }).click();
    await expect(page).toHaveTitle(`${room} · Vivarium`);
    await expect(page.locator('nav [aria-current="page"]')).toHaveText(room);
  }
});

test("an unknown address says so, and offers the rooms", async ({ context }) => {
  const page = await context.newPage(); // the usual one would fail on Chromium's own report of the 404
  expect((await page.goto("/nowhere")).status()).toBe(404);
  await expect(page.getByText("There is no page at that address")).toBeVisible();
  await expect(page.getByRole("heading", { name: "Sandbox" })).toBeVisible();
});
