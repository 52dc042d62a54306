import { expectAllInReach, tabTo, zoomed } from "../support/keyboard.js";
import { expect, expectAccessible, screens, test } from "../support/test.js";
import { button, standIn, Teacher } from "./class-page.js";

test.use({ ...zoomed, serverOptions: { args: ["--public"] } });

test("at 200% and on a phone the board shows its pupils first, and the keyboard reaches the rest", async ({
  page,
  server,
}) => {
  const teacher = await new Teacher(page).makeClass("Year 10 Biology");
  await teacher.set("Genetic drift");
  const ben = await (await standIn(server, teacher.code, "Ben"))(1);
  await ben.tell("watch", { experiment: ben.study.experiment, generation: 8 });
  await expect(teacher.tile("Ben")).toBeInViewport({ ratio: 1 });

  await tabTo(page.getByRole("radio", { name: "Pupils" }), "ArrowRight");
  await expect(page.getByRole("img", { name: /^Ben: .*% in generation 0, .*% in generation 8\.$/ })).toBeVisible();
  await tabTo(button(page, "Manage"), "Enter");
  await tabTo(button(page, "Close"), "Enter");
  await expect(button(page, "Reopen")).toBeFocused();
  await expectAllInReach(page);

  await page.setViewportSize(screens.phone.viewport);
  const top = async (name) => (await button(page, name).boundingBox()).y;
  expect(await top("Delete this work")).toBe(await top("Reopen"));
  await tabTo(button(page, "Class settings"), "Enter");
  await expect(button(teacher.dialog, "Gradebook")).toBeVisible();
  await expectAllInReach(page);
  await expectAccessible(page);
});
