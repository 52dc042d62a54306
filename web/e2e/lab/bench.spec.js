import { expect, screens, test } from "../support/test.js";
import { LabPage } from "./lab-page.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

test("a command acts once, however it is pressed and however slow the server", async ({ page }) => {
  const lab = await new LabPage(page).open();
  const done = [];
  page.on("request", (request) => done.push(...(request.url().match(/(?<=\/do\/)\w+/) ?? [])));
  await lab.freePlay();
  await lab.button("Adopt a tree").dblclick({ delay: 100 });
  await lab.tool("Mutator");
  await lab.button("Mutate").dblclick({ delay: 100 });
  await expect(page.getByRole("log")).toContainText("Dose 1");
  await lab.tool("Autopsy");
  await lab.button("Perform autopsy").press("Enter");
  await lab.button("Go ahead").press("Enter");
  await expect(page.getByText("The late Bunny")).toBeFocused();

  await lab.button("Keep the tail").dblclick({ delay: 100 });
  const { release } = await lab.stall(/keepFragment/);
  await lab.button("Keep the head").press("Enter");
  await lab.button("Keep the head").press("Enter");
  release();
  await page.getByRole("radio", { name: "Graft (2)" }).check();
  await lab.choose("Host", "Bird");
  await lab.button("Discard it").dblclick({ delay: 100 });
  await lab.button("Discard").dblclick({ delay: 100 });
  await expect(page.getByRole("radio", { name: "Graft (1)" })).toBeChecked();
  expect(done).toEqual(["setFreePlay", "adopt", "mutate", "cutOpen", "keepFragment", "keepFragment", "discard"]);

  await lab.card("Tree").dragTo(lab.button("Autopsy"));
  await expect(page.getByText("The report lists every part of Tree")).toBeVisible();
});

test("a pupil's work outlasts a change of tool or room, and the Notebook follows the crosses", async ({ page }) => {
  const lab = await new LabPage(page).open();
  await page.getByRole("radio", { name: "Lessons" }).check();
  await page.getByRole("region", { name: "Dihybrid" }).getByRole("button", { name: "Start" }).press("Enter");
  await expect(page.getByRole("heading", { name: /^Dihybrid no/ }).last()).toBeFocused();
  await lab.open("?seed=1&problem=epistasis");
  await page.getByRole("radio", { name: "G hides B" }).check();
  await lab.button("Hand in").click();
  await expect(page.getByRole("alert")).toContainText("question 1");
  await page.getByRole("radio", { name: "12:3:1" }).check();
  await expect(page.getByRole("alert")).toBeHidden();

  await lab.act("Breed");
  await expect(page.getByText("Kale × Leek: 320 young")).toBeVisible();
  await lab.tool("Notebook");
  await expect(lab.table("Tally")).toContainText("Torso: purple");
  await lab.field("Counts").fill("480, 262, 258");
  await lab.button("1:2:1").click();
  await expect(lab.table("Classes and their terms").getByRole("row").nth(1)).toHaveText("Class 12480500");
  await expect(page.getByText("The counts are consistent")).toBeVisible();
  await page.getByRole("switch", { name: "Match terms" }).uncheck();
  await expect(page.getByText("The counts differ")).toBeVisible();

  await page.getByRole("radio", { name: "Orders" }).check();
  await page.getByRole("radio", { name: "Lessons" }).check();
  await expect(page.getByRole("radio", { name: "G hides B" })).toBeChecked();
  await lab.tool("Breeder");
  await lab.tool("Notebook");
  await expect(lab.field("Counts")).toHaveValue("480, 262, 258");
  await page.goto("/");
  await lab.open();
  await expect(page.getByRole("radio", { name: "G hides B" })).toBeChecked();
  await lab.tool("Notebook");
  await expect(lab.field("Counts")).toHaveValue("480, 262, 258");

  await page.getByText("Hint").click();
  await lab.button("Mint × Tester").click();
  await lab.act("Breed");
  await lab.tool("Notebook");
  await expect(page.getByRole("checkbox", { checked: true })).toHaveAccessibleName(/Mint × Tester/);
  await expect(lab.field("Counts")).toHaveValue(/^1\d\d, \d+/);
});

test("an imported lab shows nothing of the last one", async ({ page }) => {
  const lab = await new LabPage(page).open();
  const replaceWith = async (file) => {
    await lab.button("Lab file").click();
    await lab.upload("Import lab", "lab.json", file);
    await lab.button("Replace").click();
    await expect(lab.dialog).toHaveCount(0);
  };
  const exported = async () => (await page.request.get("/api/lab/file")).text();
  await lab.freePlay();
  const bare = await exported();
  await lab.breed("Bunny", "Bunny", 30);
  const bunnies = await exported();
  await replaceWith(bare);

  // The same ids now stand for another litter.
  await lab.breed("Tree", "Tree", 20);
  await lab.tool("Digitalizer");
  await lab.field("Chromosome 1").fill("ABCD");
  await lab.tool("Notebook");
  await lab.choose("Count by", "Torso texture");
  await expect(lab.table("Tally")).toContainText("bare20");
  await replaceWith(bunnies);
  await expect(lab.table("Tally")).toBeHidden();
  await lab.choose("Count by", "Torso texture");
  await expect(lab.table("Tally")).toContainText("furry30");
  await lab.tool("Breeder");
  await expect(page.getByRole("region", { name: "Litter" })).toBeHidden();
  await lab.tool("Digitalizer");
  await expect(lab.field("Chromosome 1")).toHaveValue(/^[A-D\n]{6000,}$/);

  // Likewise when another tab imports someone else's.
  await lab.field("Chromosome 1").fill("ABCD");
  const { revision } = await (await page.request.get("/api/lab")).json();
  await page.request.post(`/api/lab/file?revision=${revision}`, { data: bare.replace(/"seed":"\d+"/, '"seed":"1"') });
  await page.evaluate(() => dispatchEvent(new Event("focus")));
  await expect(lab.field("Chromosome 1")).toHaveValue(/^[A-D\n]{6000,}$/);

  // And when that happens while this tab is in another room.
  await lab.tool("Notebook");
  await lab.field("Counts").fill("3, 1");
  await page.goto("/");
  await page.request.post(`/api/lab/file?revision=${revision + 1}`, { data: bare });
  await lab.open();
  await lab.tool("Notebook");
  await expect(lab.field("Counts")).toHaveValue("");
});

test("running through a list asks for only its last choice, and a busy server is asked again", async ({ page }) => {
  const lab = await new LabPage(page).open();
  await lab.freePlay();
  const { sent, release } = await lab.stall(/ask\/map/);
  const sequencer = await lab.tool("Sequencer");
  await expect.poll(() => sent.length).toBe(1);
  for (const name of ["Bird", "Tree", "Bunny", "Bird", "Tree"]) await lab.choose("Creature", name);
  expect(sent).toHaveLength(1);
  await page.route(/ask\/map/, (route) => route.fulfill({ status: 429, json: { error: "too busy" } }), { times: 1 });
  release();
  await expect(sequencer.locator(".gene", { hasText: "leaf" }).first()).toBeVisible();
  await expect(page.getByRole("alert")).toBeHidden();
  expect(sent).toHaveLength(2);
});

test.describe("phone", () => {
  test.use(screens.smallPhone);

  test("Breed is in view, a kept creature says what it lacks, and Back closes its card", async ({ page }) => {
    const lab = await new LabPage(page).open();
    for (const [width, height] of [
      [750, 342],
      [568, 300],
      [320, 568],
    ]) {
      await page.setViewportSize({ width, height });
      await expect(lab.button("Breed")).toBeInViewport({ ratio: 1 });
    }
    await lab.breed("Bunny", "Bunny", 5);
    await lab.act("Keep one");
    await expect(page.getByText("Not yet a winged bunny: it has no wings.")).toBeVisible();
    await lab.pane("Pens");
    await lab.card("Bird").tap();
    await page.getByText("What it lacks").tap();
    await expect(lab.dialog).toContainText("Its torso is blue, not pink");
    await page.goBack();
    await expect(lab.dialog).toBeHidden();
    await expect(lab.card("Bird")).toBeVisible();
  });
});
