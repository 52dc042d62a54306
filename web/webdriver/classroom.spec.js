// What a class passes around, on a server that it reaches over plain HTTP.
import { Key } from "selenium-webdriver";
import { expect, test } from "./support/test.js";

const POPULATION = '[data-figure="population"]';
const KEY = "dialog dd";

const focused = (visitor) =>
  visitor.run(() => document.activeElement.getAttribute("aria-label") ?? document.activeElement.textContent);

async function setProblem(visitor) {
  await visitor.open("/lab");
  await visitor.click("Lessons");
  await visitor.click("Link and key", '[aria-label="Test cross"]');
}

async function openGlider(visitor) {
  await visitor.open("/sandbox");
  await visitor.sees(POPULATION, /\d/);
  await visitor.press("1");
  await visitor.sees(POPULATION, "5");
}

test("a teacher copies a problem's link from a dialog, and it and the key's link open", async ({ visitor }) => {
  await setProblem(visitor);
  const classLink = await visitor.valueOf("Link for the class");
  const keyLink = await visitor.valueOf("Link to this key");
  const key = await visitor.text(KEY);
  expect(key).not.toBe("");

  // Safari before 18 copies only while something is selected, and these browsers would not tell.
  await visitor.run(() => {
    const note = ({ target }) => (window.selected = target.value.slice(target.selectionStart, target.selectionEnd));
    window.addEventListener("copy", note, true);
  });
  await (await visitor.control("Copy")).sendKeys(Key.ENTER);
  await visitor.sees(".toasts", /Link copied/);
  expect(await visitor.run(() => window.selected)).toBe(classLink);
  expect(await focused(visitor)).toBe("Copy");
  expect(await visitor.pasteElsewhere()).toBe(classLink);

  await visitor.open(keyLink);
  await visitor.sees(KEY, key);

  await visitor.driver.manage().deleteAllCookies(); // a pupil
  await visitor.open(classLink);
  await visitor.control("Hand in");
  await visitor.sees("main", /Test cross/);
});

test("a pattern's link is copied, though it comes after the click, and opens for another", async ({ visitor }) => {
  await openGlider(visitor);
  await visitor.press("e");
  await visitor.click("Copy a link");
  await visitor.sees(".toasts, dialog h2", /Copied the link|Ready to copy/);
  // WebKit refuses, and needs a second click.
  if ((await visitor.text("dialog h2")).includes("Ready to copy")) await visitor.click("Copy");
  await visitor.sees(".toasts", /Copied the link/);
  await visitor.press(Key.ESCAPE);
  await visitor.sees("dialog", "");
  await visitor.press("c");
  await visitor.sees(POPULATION, "0");
  await visitor.driver.manage().deleteAllCookies();
  const link = await visitor.pasteElsewhere();

  await visitor.open(link);
  await visitor.sees(POPULATION, "5");
});

test("where the browser refuses to copy, the text is shown to copy by hand", async ({ visitor }) => {
  await openGlider(visitor);
  // As on an old iPad, where a notice must also do without a popover to show over a dialog.
  await visitor.run(() => {
    document.execCommand = () => false;
    delete HTMLElement.prototype.togglePopover;
  });
  await visitor.pressWithControl("c");
  await visitor.click("Copy for other programs");
  expect(await visitor.valueOf("Text to copy")).toMatch(/^x = 3, y = 3/m);
  await visitor.goBack();
  await visitor.sees("dialog", "");

  await visitor.press("e");
  await visitor.click("Copy as RLE");
  const text = await visitor.valueOf("Text to copy");
  expect(text).toMatch(/^x = 3, y = 3/m);
  await visitor.press(Key.ESCAPE);
  await visitor.sees("dialog h2", "Save or share");
  await visitor.sees("dialog .toasts", /Nothing went to the system's clipboard/);

  await (await visitor.control("Copy as RLE")).sendKeys(Key.ENTER);
  await visitor.control("Text to copy");
  await visitor.pressWithControl("c");
  await visitor.sees("dialog .toasts", /Copied/);
  expect(await focused(visitor)).toBe("Copy as RLE");
  expect(await visitor.pasteElsewhere()).toBe(text);
});

test("a class is made, joined by its code and left", async ({ visitor }) => {
  await visitor.open("/teach");
  await visitor.click("Name of the class");
  await visitor.press("Year 10", Key.ENTER);
  const link = await visitor.valueOf("Your private link");
  await visitor.click("I have kept it");
  await visitor.click("Join with");
  await visitor.sees(".invitation-address", `${new URL(visitor.origin).host}/class`);

  await visitor.open(`/class#${await visitor.text(".invitation-code")}`);
  await visitor.click("Nickname");
  await visitor.press("Ada", Key.ENTER);
  await visitor.sees("output", /^\w{4}-\w{4}-\w{4}$/);
  await visitor.click("Leave this computer");
  await visitor.click("Leave");
  await visitor.sees("h1", "Join a class");

  await visitor.open(link);
  await visitor.sees(".overview tbody th", "Ada");
});
