import { expectAllInReach, tabTo, zoomed } from "../support/keyboard.js";
import { expect, test } from "../support/test.js";
import { LabPage } from "./lab-page.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

test.describe("at 200%", () => {
  test.use(zoomed);

  test("every tool is in reach of the keyboard, and its pictures have words", async ({ page }) => {
    const lab = await new LabPage(page).open();
    const picture = (name) => page.getByRole("img", { name });
    const open = async (tool, sign) => {
      await tabTo(page.locator(".rack").getByRole("button", { name: tool }), "Enter");
      await expect(sign).toBeVisible();
      await expectAllInReach(page);
    };
    await tabTo(lab.button("Breed"), "Enter");
    await expect(page.getByRole("region", { name: "Newborn" })).toContainText("2 wings");
    await tabTo(lab.button("Goals"), "Enter");
    await tabTo(page.getByRole("switch", { name: "Free play" }), "Space");
    await tabTo(lab.button("Bench"), "Enter");

    await open("Notebook", lab.field("Counts"));
    await open("Mutator", picture(/^Bunny: brown, furry/));
    await open("Digitalizer", lab.field("Chromosome 1"));
    await open("Retrovirus", lab.button("Infect"));
    await tabTo(lab.field("Find a gene"), "f");
    await expect(picture(/^Two chromosomes, with 2 hits, at \d+ on 1, at \d+ on 2$/)).toBeVisible();

    await open("Sequencer", picture(/^Two chromosomes, with \d+ genes/));
    await tabTo(page.locator('[data-stretch="tail"] button').first(), "Enter", "Enter");
    await expect(page.getByText(/^cw \([A-D]+\) at \d+, in the tail/)).toBeInViewport({ ratio: 1 });

    await open("Population", picture("80 creatures in generation 0: 0 AA, 8 Aa, 72 aa"));
    await tabTo(page.getByRole("slider", { name: "Generation" }), "ArrowRight", "ArrowRight");
    await expect(picture(/^This crowd: 5% in generation 0, .*% in generation 2\.$/)).toBeVisible();
  });
});

test("a lesson's step takes the keyboard to its tool, and a notice leaves the tool's heading clear", async ({
  page,
}) => {
  const lab = await new LabPage(page).open();
  await lab.act("Breed");
  const notice = await page.locator(".toast").boundingBox();
  expect(notice.y + notice.height).toBeLessThan((await page.locator(".tool").boundingBox()).y);

  await tabTo(page.getByRole("radio", { name: "Orders" }), "ArrowRight");
  await tabTo(lab.button("Start").first(), "Enter");
  await tabTo(lab.button("Go to the Mutator"), "Enter");
  await expect(page.getByRole("region", { name: "Mutator" })).toBeFocused();
});
