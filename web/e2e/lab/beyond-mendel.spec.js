import { expect, expectAccessible, test } from "../support/test.js";
import { LabPage } from "./lab-page.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

function answer(page, question, choice) {
  return page.getByRole("group", { name: question }).getByRole("radio", { name: choice, exact: true }).check();
}

test("a mystery is solved and cited, and only then does meiosis show its genes", async ({ page }) => {
  const lab = await new LabPage(page).open("?seed=1&problem=mystery");
  await lab.tool("Breeder");
  await lab.choose("First parent", "Ada ♀");
  await lab.choose("Second parent", "Bea ♀");
  await lab.button("Breed").click();
  await expect(page.getByRole("alert")).toContainText(/both parents are female/i);
  await lab.breed("Ada ♀", "Eli ♂", 200);
  await lab.button("See what each parent gave").first().click();
  const gamete = page.getByRole("region", { name: "Gamete from Ada" });
  await expect(gamete).toContainText(/crosses over|no crossover/);
  await expect(gamete).not.toContainText("on one copy only");

  await answer(page, "How is the trait inherited?", "three alleles");
  for (const [name, genotype] of Object.entries({ Ada: "Ao", Bea: "BB", Cleo: "oo", Finn: "BB" })) {
    await answer(page, `genotype of ${name}`, genotype);
  }
  await page.getByRole("checkbox", { name: "Ada × Eli" }).check();
  await lab.act("Hand in");
  await expect(page.getByText("All correct!")).toBeVisible();
  await expect(gamete).toContainText(/Tail: wing, at \d+ on copy \d/);
  await expectAccessible(page);
});

test("unhatched eggs are counted apart, and a pedigree is drawn and described", async ({ page }) => {
  const lab = await new LabPage(page).open("?seed=1&problem=lethal");
  await lab.breed("Hazel", "Hazel", 400);
  const [unhatched] = (await page.getByText(/of 400 eggs did not hatch/).innerText()).match(/\d+/);
  await lab.button("Tally").click();
  await expect(page.getByText(`${400 - unhatched} young in all, and ${unhatched} eggs unhatched`)).toBeVisible();

  await lab.open("?seed=1&problem=pedigree");
  await expect(page.getByRole("img", { name: "III-8: affected male, child of II-5 and II-6." })).toBeVisible();
  await expect(page.locator(".family .affected")).toHaveCount(9);
});

test("a Punnett square is filled in and checked", async ({ page }) => {
  const lab = await new LabPage(page).open();
  await lab.tool("Notebook");
  await page.getByRole("radio", { name: "Punnett" }).check();
  await lab.field("First genotype").fill("Aa");
  await lab.field("Second genotype").fill("Aa");
  await page.getByRole("switch", { name: "Let me fill it in" }).click();
  const boxes = lab.table("Square to fill in").getByRole("textbox");
  await expect(boxes).toHaveCount(8);
  for (const [index, text] of ["a", "A", "A", "aA", "AA", "a", "Aa", "Aa"].entries()) await boxes.nth(index).fill(text);
  await lab.button("Check my square").click();
  await expect(page.locator('[aria-invalid="true"]')).toHaveAccessibleName("Row 2, column 1");
  await lab.field("Row 2, column 1").fill("aa");
  await lab.button("Check my square").click();
  await expect(page.locator('[aria-invalid="false"]')).toHaveCount(8);
  await expect(page.getByText("Every box is right.")).toBeVisible();
});
