import { expect, expectAccessible, screens, test } from "../support/test.js";
import { LabPage } from "./lab-page.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const inPen = (page, name) => page.getByRole("region", { name, exact: true }).locator(".card");

test("cards move by dragging and by keyboard, and release can be undone", async ({ page }) => {
  const lab = await new LabPage(page).open();
  await lab.card("Tree").dragTo(page.getByRole("region", { name: "Paddock" }));
  await expect(inPen(page, "Paddock")).toHaveText(["Tree"]);
  await lab.card("Tree").dragTo(page.locator(".slot").last());
  await expect(lab.field("Second parent").locator(":checked")).toHaveText("Tree");
  await lab.card("Bird").dragTo(lab.button("Notebook"));
  await expect(page.getByRole("list", { name: "Pedigree" })).toContainText("Bird");

  await lab.card("Bird").press("1");
  await expect(lab.field("First parent").locator(":checked")).toHaveText("Bird");
  await lab.card("Bird").press("Enter");
  await lab.field("Pen").press("ArrowDown");
  await expect(inPen(page, "Paddock")).toHaveCount(2);
  await page.keyboard.press("Escape");
  await expect(lab.card("Bird")).toBeFocused();
  await page.keyboard.press("Delete");
  await expect(lab.card("Bird")).toHaveCount(0);
  await lab.act("Undo");
  await expect(inPen(page, "Paddock")).toHaveText(["Tree", "Bird"]);
});

test("a name typed on a card is kept when the card is left, unless it is blank", async ({ page }) => {
  const lab = await new LabPage(page).open();
  const sent = [];
  page.on("request", (request) => request.url().includes("/do/rename") && sent.push(request.postDataJSON().name));
  for (const [name, typed] of [
    ["Bird", "Wren"],
    ["Wren", " "],
  ]) {
    await lab.card(name).press("Enter");
    await lab.field("Name").fill(typed);
    await page.keyboard.press("Escape");
    await expect(lab.card("Wren")).toBeFocused();
  }

  await lab.card("Wren").press("Enter");
  await lab.field("Name").fill("Robin");
  const { release } = await lab.stall(/rename/);
  await page.getByRole("link", { name: "Take outside" }).click();
  await expect(lab.dialog).toBeVisible();
  release();
  await expect(page.getByRole("radio", { name: /^Robin/ })).toBeChecked();
  expect(sent).toEqual(["Wren", "Robin"]);
});

test("a stale tab is told, and overwrites nothing", async ({ page }) => {
  const lab = await new LabPage(page).open();
  await page.request.post("/api/lab/do/rename?revision=0", { data: { creature: 3, name: "Hazel" } });
  await lab.button("Adopt a tree").click();
  await expect(page.getByRole("alert")).toContainText("changed in another tab");
  await lab.act("Adopt a tree");
  await expect(inPen(page, "Home pen")).toHaveText(["Hazel", "Bird", "Tree", "Tree 2"]);
});

test("the lab survives a crash, and its file brings it back", async ({ page, server }) => {
  const lab = await new LabPage(page).open();
  await lab.act("Adopt a bird");
  await server.stop("SIGKILL");
  await lab.button("Adopt a tree").click();
  await expect(page.getByText("Reconnecting")).toBeVisible();
  await server.start();
  await expect(page.getByText("Reconnecting")).toBeHidden();

  await lab.button("Lab file").click();
  const file = await lab.download("Export lab");
  await page.keyboard.press("Escape");
  await lab.act("Adopt a tree");
  await lab.button("Lab file").click();
  await lab.upload("Import lab", "cut.json", file.slice(0, file.length / 2));
  await lab.button("Replace").click();
  await expect(lab.dialog.getByRole("alert")).toContainText("damaged");
  await expect(page.locator(".pen .card")).toHaveCount(5);
  await lab.upload("Import lab", "lab.json", Buffer.from(file.replace("Home pen", "Prés"), "latin1"));
  await lab.button("Replace").click();
  await expect(page.getByText(/lab\.json: .*save the file as UTF-8/).first()).toBeVisible();
  await expect(inPen(page, "Pr\ufffds")).toHaveText(["Bunny", "Bird", "Tree", "Bird 2"]);
});

test.describe("phone", () => {
  test.use(screens.smallPhone);

  test("cards move by tapping, and nothing spills off the screen", async ({ page }) => {
    const lab = await new LabPage(page).open();
    await lab.pane("Pens");
    await expectAccessible(page);
    await lab.card("Tree").tap();
    await lab.choose("Pen", "Paddock");
    await expect(inPen(page, "Paddock")).toHaveCount(1);
    await lab.dialog.getByRole("button", { name: "Breeder" }).tap();
    await expect(lab.field("First parent").locator(":checked")).toHaveText("Tree");
    await lab.freePlay();
    for (const name of ["Breeder", "Notebook", "Mutator", "Sequencer", "Retrovirus", "Digitalizer", "Population"]) {
      const panel = await lab.tool(name);
      if (name === "Population") await expect(page.getByRole("slider", { name: "Generation" })).toBeVisible();
      expect(await panel.evaluate((element) => element.scrollWidth - element.clientWidth), name).toBe(0);
    }
  });
});
