import { readFile } from "node:fs/promises";
import { expect, expectAccessible, screens, test } from "../support/test.js";
import { ExpeditionPage } from "../wilds/expedition-page.js";
import { SOLUTIONS } from "../wilds/solutions.js";
import { button, Pupil, standIn, Teacher } from "./class-page.js";

test.use({ serverOptions: { args: ["--public"] } });

test("a teacher and three pupils go through a lesson", async ({ page, browser, server, noise }) => {
  test.slow(); // four browsers share the cores
  const teacher = await new Teacher(page).makeClass("Year 10");
  expect(page.url()).not.toContain(new URL(teacher.link).hash.slice(1));
  await teacher.set("Test cross", { tries: 2 });
  await teacher.show("Answers");
  await button(page, "Show the key").click();
  const key = await page.locator(".mark strong").allTextContents();
  const wrong = key.map((pair) => pair[0] + (pair[0] === pair[1] ? pair[0].toLowerCase() : pair[0]));
  await teacher.show("Pupils");

  const marked = "=1+1 <b>Zoë</b>";
  const ada = await Pupil.at(browser, server, screens.desktop);
  const ben = await Pupil.at(browser, server, screens.phone);
  const zoe = await Pupil.at(browser, server, screens.desktop);
  await ada.enter(teacher.code.toLowerCase().replace("-", " "), "Ada");
  const adasCode = ada.field("Your personal code");
  await expect(adasCode).toHaveText(/^\w{4}-\w{4}-\w{4}$/);
  const personal = await adasCode.innerText();
  await ben.page.goto(`/class#${teacher.code}`); // as the QR code does
  await ben.field("Nickname").fill("Ben");
  await ben.button("Join").click();
  await zoe.enter(teacher.code, marked);
  await expect(teacher.tile(marked)).toContainText("Not begun");
  await expectAccessible(ben.page);

  for (const pupil of [ada, ben]) {
    await pupil.takeUp("Test cross");
    await pupil.breed("Ash", "Tester", 40);
  }
  await ben.pane("Goals");
  await ben.button("Raise hand").click();
  await expect(teacher.tile("Ada")).toContainText("1 cross");
  await expect(teacher.tile("Ben")).toContainText("Asks for help");
  await expectAccessible(page);
  await teacher.show("Pooled");
  await expect(page.getByText("80 young from 2 pupils")).toBeVisible();
  await button(page, "1:1").click();
  await expect(page.getByText(/χ² = /)).toBeVisible();

  // Ada leaves a shared computer, and carries on at Zoë's.
  await ada.page.getByRole("link", { name: "Ada in Year 10" }).click();
  await ada.button("Leave this computer").click();
  await expect(ada.page.getByRole("heading", { name: "Join a class" })).toBeVisible();
  await zoe.button("Leave this computer").click();
  await expect(zoe.page.getByRole("heading", { name: "Join a class" })).toBeVisible();
  const [adaElsewhere, zoeElsewhere] = [zoe, ada];
  await adaElsewhere.enter(personal);
  await adaElsewhere.takeUp("Test cross");
  await expect(await adaElsewhere.tool("Notebook")).toContainText("Ash × Tester");
  await adaElsewhere.answer([wrong[0], key[1], key[2]], { last: false });
  await expect(adaElsewhere.page.getByText("Try 1 had 2 of 3 right.")).toBeVisible();
  await adaElsewhere.answer(key, { last: true });

  // Zoë never wrote her code down.
  await teacher.show("Pupils");
  await teacher.tile(marked).click();
  await button(page, "Give back their place").click();
  await zoeElsewhere.enter(await page.getByLabel("Code for the place").innerText());
  await expect(zoeElsewhere.page.getByText(`You are ${marked}.`)).toBeVisible();
  await button(teacher.dialog, "Close").click();

  await ben.answer(wrong, { last: false });
  await expect(ben.page.getByText("Try 1 had 0 of 3 right.")).toBeVisible();
  await ben.answer([wrong[0], wrong[1], key[2]], { last: true });
  await expect(teacher.tile("Ben")).toContainText("Handed in 1/3");
  await ben.page.reload();
  await expect(ben.page.getByText("when your teacher releases the key")).toBeVisible();
  await expect(ben.button("Hand in")).toHaveCount(0);

  await teacher.tile("Ada").click();
  await expect(teacher.dialog).toContainText("Try 2: 3 of 3");
  await expect(teacher.dialog).toContainText(`they said: ${wrong[0]}`);
  await expect(teacher.dialog).toContainText("Ash × Tester, 40 young");
  await expectAccessible(page);
  await button(teacher.dialog, "Close").click();
  await teacher.show("Answers");
  await expect(page.getByText(`2 × ${wrong[0]} for ${key[0]}`)).toBeVisible();
  await page.getByRole("switch", { name: "Hide marks and answers" }).check();
  await expect(page.getByRole("region", { name: "First tries" })).not.toContainText(/ for |Ben/);

  await teacher.confirm("Release key", "Release");
  await expect(ben.page.getByText("1 of 3 correct.")).toBeVisible();
  await adaElsewhere.button("See the DNA for yourself").click();
  await expect(adaElsewhere.page.locator(".chromosomes").first()).toBeVisible();

  const started = page.waitForEvent("download");
  await button(page, "Gradebook").click();
  const [, ...lines] = (await readFile(await (await started).path(), "utf8")).trim().split("\r\n");
  expect(lines).toEqual([`'${marked},0,,,0,not begun`, "Ada,3,3,3,2,handed in", "Ben,1,1,3,2,handed in"]);

  // The link opens the class on another computer, until the class is deleted.
  await zoeElsewhere.page.goto(teacher.link);
  await expect(zoeElsewhere.page.getByRole("heading", { name: "Year 10 3 pupils" })).toBeVisible();
  await expectAccessible(zoeElsewhere.page);
  await zoeElsewhere.page.goto("/");
  await zoeElsewhere.button("Your personal code").click();
  await zoeElsewhere.button("Leave this computer").click();
  await Promise.all([zoeElsewhere.page.waitForEvent("load"), zoeElsewhere.button("Leave").click()]);
  expect(await zoeElsewhere.page.evaluate(() => JSON.stringify(localStorage))).not.toContain("Year 10");
  await button(page, "Class settings").click();
  noise.push(/status of 404/); // from a poll that crosses with the deletion
  await teacher.confirm("Delete this class", "Delete");
  await expect(ben.page.getByText("This work cannot be opened")).toBeVisible();
  for (const pupil of [ada, ben, zoe]) {
    expect(pupil.errors).toEqual([]);
    await pupil.page.context().close();
  }
});

test("a run adds a line to the class's graph, and a crossing is handed in", async ({ page, browser, server }) => {
  const teacher = await new Teacher(page).makeClass("Year 12");
  await teacher.set("Genetic drift");
  await teacher.show("Pooled");
  const other = await (await standIn(server, teacher.code, "Ben"))(1);
  await other.tell("watch", { experiment: other.study.experiment, generation: 250 });
  const ada = await Pupil.at(browser, server, screens.desktop);
  await ada.enter(teacher.code, "Ada");
  await ada.takeUp("Genetic drift");
  await ada.page.getByRole("slider", { name: "Generation" }).fill("250");
  await expect(page.getByText(/At the end, 2 lines: \d fixed/)).toBeVisible();

  await ada.page.getByLabel(/does A take over/).fill("42");
  const run = await ada.page.request.post("/api/lab/ask/run", { data: other.study.experiment });
  await teacher.set("Your own experiment", { link: `/lab#run=${(await run.json()).code}` });
  await ada.page.goto("/class");
  await ada.takeUp("Population experiment");
  await ada.field("Generations").fill("20");
  await ada.page.getByRole("slider", { name: "Generation" }).fill("20");
  await expect(ada.page.getByText("A run with other settings does not count.")).toBeVisible();
  await ada.button("Set up this run").click();
  await expect(ada.page.getByRole("slider", { name: "Generation" })).toHaveAttribute("max", "250");
  await ada.page.getByRole("slider", { name: "Generation" }).fill("250");
  await expect(teacher.tile("Ada")).toContainText("Handed in 1/1");
  await ada.page.goto("/class");
  await ada.takeUp("Genetic drift");
  await expect(ada.page.getByLabel(/does A take over/)).toHaveValue("42");

  await teacher.set("Thin ice");
  await ada.page.goto("/class");
  await ada.takeUp("Thin ice");
  await new ExpeditionPage(ada.page).follow("thin-ice", SOLUTIONS["thin-ice"]);
  await expect(teacher.tile("Ada")).toContainText("Handed in 3/3");
  expect(ada.errors).toEqual([]);
  await ada.page.context().close();
});

test("a personal code leaves a teacher's links alone, with their board open in another tab", async ({
  page,
  context,
}) => {
  await new Teacher(page).makeClass("Year 10");
  await page.evaluate(() =>
    addEventListener("storage", ({ newValue }) => {
      if (newValue === "[]") window.name = "heard of no classes";
    }),
  );
  const other = new Pupil(await context.newPage());
  const { code } = await (await context.request.post("/api/me/code", { data: {} })).json();
  await other.enter(code);
  await expect(page.getByRole("heading", { name: "Small rules, living things" })).toBeVisible();
  expect(await page.evaluate(() => window.name)).toBe("");
  await page.goto("/teach");
  await expect(button(page, "Year 10")).toBeVisible();
});
