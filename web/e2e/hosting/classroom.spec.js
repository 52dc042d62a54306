import config from "../../playwright.config.js";
import { expect, test } from "../support/test.js";
import { ADDRESSES, openSurvival, play } from "./rooms.js";

// A class reaches its server over plain HTTP, where browsers withhold what they allow on localhost.
const { launchOptions } = config.use;
test.use({
  launchOptions: {
    ...launchOptions,
    args: [...launchOptions.args, "--no-proxy-server", "--host-resolver-rules=MAP classroom.test 127.0.0.1"],
  },
  serverOptions: { args: ["--public"] },
  baseURL: async ({ server }, use) => use(server.url.replace("127.0.0.1", "classroom.test")),
});

test("every room works without HTTPS", async ({ page }) => {
  await openSurvival(page);
  expect(await page.evaluate(() => window.isSecureContext)).toBe(false);
  await play(page);
  for (const address of ADDRESSES) {
    await page.goto(address, { waitUntil: "networkidle" });
    await expect(page.getByRole("navigation", { name: "Rooms" })).toBeVisible();
  }
});
