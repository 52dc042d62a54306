import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { Server } from "./server.js";

export { expect };

const touch = { hasTouch: true, isMobile: true, deviceScaleFactor: 2 };

/** For test.use. */
export const screens = {
  desktop: { viewport: { width: 1440, height: 900 } },
  phone: { viewport: { width: 390, height: 844 }, ...touch },
  phoneOnItsSide: { viewport: { width: 844, height: 390 }, ...touch },
  smallPhone: { viewport: { width: 320, height: 568 }, ...touch },
};

// Chromium itself logs these whenever the server refuses something or is away.
const NETWORK_NOISE = /status of (400|403|409|413|429|503)|ERR_CONNECTION_|WebSocket connection to/;

/** Gives every test its own server, and fails it on any console error or server panic. */
export const test = base.extend({
  /** For test.use: extra flags, and files to put in the data directory first. */
  serverOptions: [{ args: [], files: {} }, { option: true }],

  server: async ({ serverOptions: { args, files = {} } }, use) => {
    const server = new Server(args);
    for (const [name, content] of Object.entries(files)) server.write(name, content);
    await server.start();
    await use(server);
    await server.dispose();
    expect(server.output).not.toMatch(/panic/);
  },

  baseURL: async ({ server }, use) => use(server.url),

  /** The console errors that are let pass. A test adds to them at the point where it expects another. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads what a fixture needs from this pattern
  noise: async ({}, use) => use([NETWORK_NOISE]),

  page: async ({ page, noise }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.stack));
    page.on("console", (message) => {
      const text = message.text();
      if (message.type() === "error" && !noise.some((pattern) => pattern.test(text))) errors.push(text);
    });
    await use(page);
    expect(errors).toEqual([]);
  },
});

/** Waits until a dialog that has interrupted a game takes input. */
export async function calm(page) {
  await expect(page.locator('dialog[aria-busy="true"]')).toHaveCount(0);
}

export async function expectAccessible(page) {
  await calm(page);
  const { violations } = await new AxeBuilder({ page }).analyze();
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect(serious.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(" ")}`)).toEqual([]);
}

/** Adds to the round trip of every socket that the page opens from now on. */
export async function addLatency(page, roundTripMs) {
  await page.routeWebSocket(/./, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((message) => setTimeout(() => server.send(message), roundTripMs / 2));
    server.onMessage((message) => setTimeout(() => socket.send(message), roundTripMs / 2));
  });
}

/** Real touch input, which Playwright's own API has only for taps. Points are {x, y}, one for each finger. */
export async function fingers(page) {
  const session = await page.context().newCDPSession(page);
  const send = (type, points) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints: points.map((point, id) => ({ ...point, id })) });
  return {
    down: (...points) => send("touchStart", points),
    move: (...points) => send("touchMove", points),
    up: () => send("touchEnd", []),
  };
}
