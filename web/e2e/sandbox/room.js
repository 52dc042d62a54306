import { readFileSync } from "node:fs";
import { test as base, expect } from "../support/test.js";

export const GLIDER = "#N Small glider\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n";

/** Runs in the page, and asks for the world's RLE over a socket of its own. */
function exportWorld() {
  const HEAD_BYTES = 8;
  return new Promise((resolve) => {
    const socket = new WebSocket(`ws://${location.host}/api/sandbox/live?page=test`);
    const pieces = [];
    socket.binaryType = "arraybuffer";
    socket.onopen = () => socket.send('{"request": {"id": 1, "kind": "export", "format": "rle", "part": "world"}}');
    socket.onclose = () => resolve(new Blob(pieces).text());
    socket.onmessage = ({ data }) => {
      if (typeof data !== "string") pieces.push(data.slice(HEAD_BYTES));
      else if (JSON.parse(data).reply) socket.close();
    };
  });
}

/** The Sandbox as a user sees it. */
class Room {
  constructor(page) {
    this.page = page;
    this.board = page.locator("canvas.board");
    this.generation = page.locator('[data-figure="generation"]');
    this.population = page.locator('[data-figure="population"]');
    this.rule = page.locator('[data-figure="rule"]');
    this.notices = page.locator(".toasts");
    this.placing = page.getByRole("toolbar", { name: "Placing" });
    page.on("filechooser", () => {}); // Chromium takes a moment to start intercepting them
  }

  async visit() {
    await this.page.goto("/sandbox");
    await expect(this.population).toHaveText(/\d/);
  }

  /** Visits, and leaves a glider paused around the origin. */
  async visitGlider() {
    await this.visit();
    await this.page.keyboard.press("1");
    await expect(this.population).toHaveText("5");
    await this.painted();
  }

  async visitEmpty() {
    await this.visitGlider();
    await this.page.keyboard.press("c");
    await expect(this.population).toHaveText("0");
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  painted() {
    return this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  }

  /** Where the cell at the origin is on the page, and how large cells are, once the camera is still. */
  async camera() {
    let [before, now] = ["", "?"];
    while (before !== now) {
      await this.painted();
      [before, now] = [now, await this.board.getAttribute("data-camera")];
    }
    const [x, y, size] = now.split(" ").map(Number);
    const box = await this.board.boundingBox();
    return { x: box.x + x, y: box.y + y, size };
  }

  /** The middle of a cell, on the page. */
  async at(column, row) {
    const { x, y, size } = await this.camera();
    return { x: x + (column + 0.5) * size, y: y + (row + 0.5) * size };
  }

  async click(column, row) {
    const { x, y } = await this.at(column, row);
    await this.page.mouse.click(x, y);
  }

  /** Drags in one jump, as a fast hand does. */
  async drag(from, to, button = "left") {
    const [start, end] = [await this.at(...from), await this.at(...to)];
    await this.page.mouse.move(start.x, start.y);
    await this.page.mouse.down({ button });
    await this.page.mouse.move(end.x, end.y);
    await this.page.mouse.up({ button });
  }

  /** The colour on the canvas in the middle of a cell. */
  async colourAt(column, row) {
    return this.board.evaluate(
      (canvas, { x, y }) => {
        const { left, top } = canvas.getBoundingClientRect();
        const [across, down] = [(x - left) * devicePixelRatio, (y - top) * devicePixelRatio];
        return [...canvas.getContext("2d").getImageData(across, down, 1, 1).data.slice(0, 3)];
      },
      await this.at(column, row),
    );
  }

  async count(figure) {
    return Number((await figure.getAttribute("title")).replaceAll(",", ""));
  }

  /** Checks the cells, as the body of the RLE that the server would save. */
  async expectCells(body) {
    await expect.poll(async () => /^.*!$/m.exec(await this.page.evaluate(exportWorld))?.[0]).toBe(body);
  }

  async openFile(name, content) {
    const choosing = this.page.waitForEvent("filechooser");
    await this.press("o");
    await (await choosing).setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
  }

  async downloaded(start) {
    const downloading = this.page.waitForEvent("download");
    await start();
    const download = await downloading;
    return { name: download.suggestedFilename(), content: readFileSync(await download.path()) };
  }

  async jump(generation) {
    await this.press("j");
    await this.page.getByLabel("Generation", { exact: true }).fill(generation);
    await this.press("Enter");
    await expect(this.page.getByRole("dialog")).toBeHidden();
  }
}

export const test = base.extend({
  permissions: ["clipboard-read", "clipboard-write"],
  room: async ({ page }, use) => use(new Room(page)),
});
