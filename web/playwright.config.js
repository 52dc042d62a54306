import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

function findChromium() {
  // The headless shell is the same engine without a window's own interface, which costs more than our pages do.
  const names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env.CHROMIUM ?? candidates.find((path) => existsSync(path));
  if (!found) throw new Error("The browser tests need Chromium: put it on PATH, or name it in CHROMIUM.");
  return found;
}

export default defineConfig({
  projects: [
    { name: "tests", testDir: "e2e" },
    { name: "pictures", testDir: "tools", testMatch: "pictures.js" },
    { name: "bench", testDir: "tools", testMatch: "*.bench.js" },
  ],
  globalSetup: "./e2e/support/build.js",
  fullyParallel: true,
  workers: process.env.CI ? 2 : 1,
  forbidOnly: Boolean(process.env.CI),
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: {
    viewport: { width: 1440, height: 900 },
    actionTimeout: 20_000,
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: findChromium(),
      args: ["--disable-gpu", "--disable-quic"],
    },
  },
});
