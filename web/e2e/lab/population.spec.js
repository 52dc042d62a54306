import { expect, expectAccessible, screens, test } from "../support/test.js";
import { LabPage } from "./lab-page.js";

test.use({ contextOptions: { reducedMotion: "reduce" }, permissions: ["clipboard-read", "clipboard-write"] });

/** Makes a change, and waits until the run that it asks for is on show. */
async function rerun(page, change) {
  const bred = page.waitForResponse(/ask\/run$/);
  await change();
  await bred;
  await expect(page.locator('.population > [aria-busy="true"]')).toHaveCount(0);
}

const counts = (page) => page.locator(".genotype-buttons").innerText();

test("a run is played, changed in the middle, sampled, exported and shared", async ({ page, browser }) => {
  const lab = await new LabPage(page).open();
  await lab.tool("Population");
  const slider = page.getByRole("slider", { name: "Generation" });
  const graph = page.getByRole("figure", { name: "Frequency of A" });
  await expect(graph).toContainText("This crowd: 5%");
  await lab.button("Step").click();
  await expect(slider).toHaveValue("1");
  await lab.button("Run").click();
  await expect(slider).not.toHaveValue("1");
  await lab.button("Pause").click();

  await slider.fill("15");
  const before = await counts(page);
  await rerun(page, () => lab.button("Change it in mid-run").click());
  await expect(lab.field("From generation")).toHaveValue("15");
  await rerun(page, () => lab.choose("New habitat", "Desert"));
  expect(await counts(page)).toBe(before);
  await expect(page.getByRole("heading", { name: "Desert" })).toBeVisible();
  await expectAccessible(page);

  await page.getByTitle("See one Aa close", { exact: true }).click();
  await expect(lab.dialog).toContainText("Aa, with a fitness of 0.6");
  await lab.act("Keep it");
  await expect(page.locator(".pen .card")).toHaveCount(4);

  const rows = (await lab.download("Export CSV")).trim().split("\n");
  expect(rows).toHaveLength(42);
  expect(rows[16].split(",").slice(3, 6)).toEqual(before.match(/\d+/g));

  await lab.button("Copy link to this run").click();
  await expect(page.getByText("Link copied.")).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  const friend = await browser.newPage();
  await friend.goto(link);
  await friend.getByRole("slider", { name: "Generation" }).fill("15");
  await expect.poll(() => counts(friend)).toBe(before);
  await friend.goto(link.slice(0, -9));
  await expect(friend.getByText(/cut short/)).toBeVisible();
  await friend.close();
});

test("a setting that is refused leaves the last run on show, and a pen can found one", async ({ page }) => {
  const lab = await new LabPage(page).open();
  await lab.tool("Population");
  await expect(page.getByRole("img", { name: "80 creatures" })).toBeVisible();
  await lab.field("Size").fill("2,001");
  await expect(page.getByRole("alert")).toContainText("from 2 to 2000");
  await expect(page.getByRole("img", { name: "80 creatures" })).toBeVisible();
  await lab.field("Size").fill("many");
  await expect(page.getByText("Type a whole number.")).toBeVisible();
  await lab.field("Starting frequency of A").fill("40%");
  await expect(page.getByText("Type a whole number.")).toBeVisible();
  await lab.field("Size").fill("30");
  await expect(page.getByRole("img", { name: "30 creatures" })).toBeVisible();
  await expect(page.getByText("This crowd: 40%")).toBeVisible();

  await lab.choose("Founders", "Paddock");
  await expect(page.getByRole("alert")).toContainText("this has 0");
  await lab.choose("Founders", "Home pen");
  await expect(page.getByText("no simple theory")).toBeVisible();
  await expect(lab.field("Gene to follow as A").locator(":checked")).toContainText("Furry in the torso");

  await lab.field("AA, Aa and aa").fill("1469, 138, 5");
  await expect(page.getByText("χ² = 0.8309, df = 1, p = 0.362")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use(screens.phone);

  test("the drift lesson is answered from its run", async ({ page }) => {
    const lab = await new LabPage(page).open("?seed=1&problem=drift");
    await lab.button("Set up this run").click();
    await page.getByRole("slider", { name: "Generation" }).fill("250");
    const standing = page.getByText(/100 lines: \d+ fixed/);
    await expect(standing).not.toContainText(": 0 fixed");
    const [, fixed] = (await standing.innerText()).match(/(\d+) fixed/);
    await lab.pane("Goals");
    await page.getByLabel(/does A take over/).fill(fixed);
    await page.getByRole("radio").last().check();
    await page.getByLabel(/One new allele/).fill("99");
    await lab.act("Hand in");
    await expect(page.locator(".mark").first().getByRole("img", { name: "Correct:", exact: true })).toBeVisible();
    await expect(page.locator(".mark").last().getByRole("img", { name: "Not correct:" })).toBeVisible();
  });
});
