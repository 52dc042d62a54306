import { expect, expectAccessible, screens, test } from "../support/test.js";
import { LabPage } from "./lab-page.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

for (const screen of ["desktop", "phone"]) {
  test.describe(screen, () => {
    test.use(screens[screen]);

    test("the bright leg, from a locked lab to the right answer", async ({ page }) => {
      const lab = await new LabPage(page).open();
      const follow = async (step) => {
        await lab.pane("Goals");
        await lab.button(`Go to the ${step}`).click();
      };
      await lab.pane("Goals");
      await page.getByRole("radio", { name: "Lessons" }).check();
      await page.getByRole("region", { name: "The bright leg" }).getByRole("button", { name: "Start" }).click();

      await follow("Mutator");
      if (screen === "phone") await expect(page.getByRole("region", { name: "Mutator" })).toBeFocused();
      let changes;
      while (!changes?.includes("The hind leg is brighter.")) ({ changes } = await lab.act("Mutate"));
      await expectAccessible(page);
      await expect(await lab.tool("Sequencer")).toContainText("This DNA is sealed");
      await follow("Cloner");
      await lab.act("Clone");
      await follow("Breeder");
      await page.getByRole("radio", { name: "200" }).check();
      await lab.act("Breed");
      await follow("Notebook");
      const tally = page.getByRole("table", { name: "Tally" });
      await expect(tally).toContainText("Hind leg: not dark");
      const someDark = (await tally.textContent()).includes("Hind leg: dark");

      await lab.pane("Goals");
      await page.getByRole("radio", { name: someDark ? "bright was gained" : "dark was lost" }).check();
      await expectAccessible(page);
      await lab.act("Hand in");
      await expect(page.getByText("All correct!")).toBeVisible();
      await lab.button("See the DNA for yourself").click();
      await expect(page.locator('[data-stretch="hind leg"] .gene', { hasText: "dark" })).toHaveCount(Number(someDark));
    });
  });
}

test("a teacher sets a problem, and a pupil's crosses agree with the key", async ({ page }) => {
  const lab = await new LabPage(page).open();
  await page.getByRole("radio", { name: "Lessons" }).check();
  await page.getByRole("region", { name: "Test cross" }).getByRole("button", { name: "Link and key" }).click();
  const classLink = await lab.field("Link for the class").inputValue();
  const keyLink = await lab.field("Link to this key, for you alone").inputValue();
  const key = await lab.dialog.getByRole("definition").allTextContents();
  await expectAccessible(page);

  await lab.open(new URL(classLink).search);
  await lab.button("Hand in").click();
  await expect(page.getByRole("alert")).toContainText("Choose an answer to question 1");
  for (const [index, name] of ["Ash", "Birch", "Cedar"].entries()) {
    await lab.breed(name, "Tester", 200);
    const breedsTrue = key[index] === key[index].toUpperCase();
    await expect(page.getByText(`${name} × Tester: 200 young, ${breedsTrue ? "1 look" : "2 looks"}`)).toBeVisible();
    await page.getByRole("group", { name }).getByRole("radio", { name: key[index], exact: true }).check();
  }
  await expectAccessible(page);
  await lab.act("Hand in");
  await expect(page.getByText("All correct!")).toBeVisible();

  await lab.open(new URL(keyLink).search);
  await expect(lab.dialog.getByRole("definition")).toHaveText(key);
});

test("a link that is cut short opens no other problem, and one of the older form still works", async ({ page }) => {
  const lab = await new LabPage(page).open("?problem=dihybrid&seed=123456");
  await lab.button("All lessons").click();
  await expect(lab.button("Dihybrid no. 123456 Continue")).toBeVisible();
  await page
    .getByRole("region", { name: "Dihybrid", exact: true })
    .getByRole("button", { name: "Link and key" })
    .click();
  await expect(lab.dialog).toBeVisible();
  const links = await Promise.all((await lab.dialog.getByRole("textbox").all()).map((field) => field.inputValue()));
  const cuts = links.flatMap((link) => [-2, -18].map((end) => new URL(link).search.slice(0, end)));
  for (const query of [...cuts, "?problem=dihybrid"]) {
    await lab.open(query);
    await expect(page.getByText("This link is cut short")).toBeVisible();
  }
  await expect(page.getByRole("button", { name: "Continue" })).toHaveCount(1);
  await lab.open("?key=dihybrid&secret=1abc2");
  await expect(lab.dialog).toContainText("may have been cut short");
});
