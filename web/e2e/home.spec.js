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
