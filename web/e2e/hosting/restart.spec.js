import { expect, test } from "../support/test.js";
import { clearSandbox, generation, openSandbox, openSurvival, play, population } from "./rooms.js";

test.use({ serverOptions: { args: ["--public"] } });

const lost = (page) => page.getByRole("alert").filter({ hasText: "Reconnecting" });
const shown = async (page) => Number(await generation(page).textContent());

test("an open run resumes where SIGTERM stopped it", async ({ page, server }) => {
  await openSurvival(page);
  await play(page);
  await server.stop();
  expect(server.process.exitCode).toBe(0);
  await expect(lost(page)).toBeVisible();
  const stoppedAt = await shown(page);

  await server.start();
  await expect(lost(page)).toBeHidden();
  await page.reload();
  await expect.poll(() => shown(page)).toBeGreaterThanOrEqual(stoppedAt);
  await play(page);
});

test("an open Sandbox keeps an edit made just before SIGTERM", async ({ page, server }) => {
  await openSandbox(page);
  await clearSandbox(page);
  await server.stop();
  await expect(lost(page)).toBeVisible();

  await server.start();
  await expect(lost(page)).toBeHidden();
  await page.reload();
  await expect(population(page)).toHaveText("0");
});
