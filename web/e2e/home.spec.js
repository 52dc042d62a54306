import { expect, expectAccessible, test } from "./support/test.js";

test("the home page leads to the four rooms", async ({ page }) => {
  await page.goto("/");
  await expect(page.getByRole("main").getByRole("link")).toHaveCount(4);
  await expectAccessible(page);
});
