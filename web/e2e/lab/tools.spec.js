import { expect, expectAccessible, screens, test } from "../support/test.js";
import { LabPage } from "./lab-page.js";

for (const screen of ["desktop", "phone"]) {
  test.describe(screen, () => {
    test.use({ ...screens[screen], contextOptions: { reducedMotion: "reduce" } });

    test("a newcomer breeds a winged bunny, and a class counts its young", async ({ page }) => {
      const lab = await new LabPage(page).open();
      await expect(await lab.tool("Cloner")).toContainText("Fill 1 more order");
      await lab.tool("Breeder");
      await lab.act("Breed");
      await expect(page.getByText("Order filled: A winged bunny! Unlocked: Cloner.")).toBeVisible();
      await expect(page.getByRole("region", { name: "Newborn" })).toContainText("2 wings");
      await expectAccessible(page);

      await lab.button("Open its card").click();
      await lab.field("Name").fill("=Flap<b>");
      await lab.act("Rename");
      await expectAccessible(page);
      await lab.dialog.getByRole("button", { name: "Cloner" }).click();
      await lab.act("Clone");

      await lab.breed("=Flap<b>", "=Flap<b> 2", 1000);
      const litter = page.getByRole("region", { name: "Litter" });
      await expect(litter).toContainText(/1,000 young, \d+ kinds/);
      await expectAccessible(page);
      await litter.getByRole("switch", { name: "show every look" }).check();
      await expect(litter).toContainText(/9\d\d looks/);
      await expect(litter.getByRole("listitem")).toHaveCount(12);
      await litter.getByRole("button", { name: "Keep one" }).first().click();
      await expect(page.getByText("Kept, and named")).toBeVisible();

      await lab.button("Tally").click();
      await expect(page.getByRole("table", { name: "Tally" })).toContainText(/Torso: furry7\d\d.*Torso: bare[23]\d\d/);
      await lab.button("3:1").click();
      await expect(lab.table("Classes and their terms")).toContainText(/furry3\d+750Torso: bare1\d+250/);
      await lab.field("Counts").fill("5474, 1850");
      await expect(page.getByText("χ² = 0.2629, df = 1, p = 0.6081")).toBeVisible();
      await lab.field("Counts").fill("7");
      await expect(page.getByText("the test is unreliable")).toBeVisible();
      await expectAccessible(page);
      const rows = (await lab.download("Export CSV")).trim().split("\n");
      expect(rows).toHaveLength(1001);
      expect(rows[1]).toMatch(/^\d+,no\. \d+ =Flap<b>,/);

      await page.getByRole("radio", { name: "Punnett" }).check();
      await expect(page.getByRole("table", { name: "Expected phenotypes" })).toContainText("56.25%");
      await expectAccessible(page);
      await page.getByRole("radio", { name: "Two creatures" }).check();
      await lab.choose("Gene", "Torso: furry at 220");
      await expect(page.getByRole("table", { name: "Expected phenotypes" })).toContainText("furry in the torso75%", {
        ignoreCase: true,
      });
      await page.getByRole("radio", { name: "Pedigree" }).check();
      await lab.choose("Creature", "=Flap<b> 2");
      await expect(page.getByRole("list", { name: "Pedigree" })).toContainText(/clone.*bred.*Bunny.*Bird/);
      await expectAccessible(page);
    });

    test("the Sequencer, Autopsy, graft and Mutator", async ({ page }) => {
      const lab = await new LabPage(page).open();
      await lab.freePlay();

      const sequencer = await lab.tool("Sequencer");
      await sequencer.locator(".gene", { hasText: "tooth" }).first().click();
      await expect(sequencer.locator(".part.lit")).toHaveAttribute("data-part", "snout");
      await sequencer.locator('[data-part="tail"] .art').click();
      await expect(sequencer.locator(".stretch.lit")).toHaveAttribute("data-stretch", "tail");
      await expectAccessible(page);

      await lab.tool("Autopsy");
      await lab.button("Perform autopsy").click();
      await lab.act("Go ahead");
      await expect(lab.card("Bunny")).toHaveCount(0);
      await page.getByText("Front ear").click();
      await expect(page.locator("details[open] .fragment")).toContainText(/^ABBCCBBDDCCB[A-D]+ABCBDDBCCDDB$/);
      await expectAccessible(page);
      await lab.act("Keep the front ear");
      await lab.button("Graft it").click();
      await lab.choose("Host", "Bird");
      await lab.choose("Onto", "Neck");
      const preview = page.getByRole("region", { name: "Preview" });
      await expect(preview).toContainText("A new part sprouted: the neck.");
      await expect(preview.locator('[data-part="neck"]')).toHaveCount(1);
      await lab.act("Graft");
      await expect(preview).toBeHidden();
      await expect(page.getByText("A new part sprouted: the neck.")).toBeVisible();
      await expect(page.getByText("Order filled: A long neck!")).toBeVisible();
      await expectAccessible(page);

      await lab.tool("Mutator");
      await lab.choose("Aim", "Head");
      let changes;
      while (!changes) ({ changes } = await lab.act("Mutate"));
      await expect(page.getByRole("log")).toContainText(changes[0]);
      await expectAccessible(page);
    });

    test("the Retrovirus and Digitalizer", async ({ page }) => {
      const lab = await new LabPage(page).open();
      await lab.freePlay();

      await lab.tool("Retrovirus");
      await lab.choose("Find a gene", "furry");
      await lab.field("Replace with").fill("ABBDBCCD BBBB");
      const preview = page.getByRole("region", { name: "Preview" });
      await expect(preview).toContainText("breaks red");
      await lab.choose("Replace with a gene", "scaled");
      await expect(preview).not.toContainText("breaks");
      await expect(preview).toContainText("2 hits, in the torso");
      await lab.field("Name this design").fill("Lizard pox");
      await lab.act("Keep design");
      await expectAccessible(page);
      expect((await lab.act("Infect")).changes).toContain("The torso turned scaly.");

      const digitalizer = await lab.tool("Digitalizer");
      await lab.choose("In the", "Tail");
      await lab.button("Write").click();
      await expect(digitalizer.locator(".dish .eye")).toHaveCount(3);
      await expectAccessible(page);
      await lab.act("Save as new");
      await expect(lab.card("Bunny 2")).toHaveCount(1);
      const file = await lab.download("Export saved DNA");
      expect(file).toMatch(/^>Bunny 2 chromosome=1 vivarium-dna=1\n[A-D]{60}\n/);

      await page.getByRole("switch", { name: "copies it to the other" }).uncheck();
      await lab.field("Chromosome 2").fill("ABCD\nabxd");
      await expect(page.getByRole("alert")).toContainText("Chromosome 2, line 2, column 3");
      await lab.field("Chromosome 2").fill("ABCD");
      await expect(digitalizer).toContainText("unequal lengths, 6000 and 4");
      await lab.upload("Import DNA file", "twin.fasta", file.replaceAll("Bunny 2", "Twin"));
      await expect(digitalizer.getByRole("img", { name: /^Twin: .*scaly, 3 eyes/ })).toBeVisible();
      await lab.upload("Import DNA file", "old.fasta", Buffer.from(file.replaceAll("Bunny 2", "Zoë"), "latin1"));
      await expect(page.getByText(/old\.fasta: .*save the file as UTF-8/).first()).toBeVisible();

      page.on("dialog", (unsavedEdits) => unsavedEdits.accept());
      await page.reload();
      await expect(await lab.tool("Retrovirus")).toContainText("Lizard pox");
    });
  });
}
