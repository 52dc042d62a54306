import { expect } from "../support/test.js";

/** Waves that end an idle run within seconds. */
export const merciless = {
  files: { "config.yml": "survival:\n  normal: {threats_per_minute: 200, max_threats: 30}\n" },
};

/** Adds to every status that the server sends, and to every other message. */
export async function embellish(page, toStatus, toMessage = {}) {
  await page.routeWebSocket(/survival/, (socket) => {
    let run;
    socket.connectToServer().onMessage((message) => {
      if (typeof message === "string") {
        run = JSON.parse(message).run ?? run;
        return socket.send(JSON.stringify({ ...JSON.parse(message), ...toMessage }));
      }
      const cells = 2 * Math.ceil(run.width / 8) * run.height;
      const status = JSON.stringify({ ...JSON.parse(message.subarray(cells)), ...toStatus });
      socket.send(Buffer.concat([message.subarray(0, cells), Buffer.from(status)]));
    });
  });
}

/** The Survival page, as a player finds their way about it. */
export class Room {
  constructor(page) {
    this.page = page;
    this.board = page.locator(".board-overlay").last(); // the introduction's, while that is open
    this.dialog = page.getByRole("dialog");
    this.generation = page.getByTestId("generation");
    this.spareCells = page.getByTestId("spare-cells");
    // The latest of the server's words, for what is drawn only on the canvas.
    page.on("websocket", (socket) => {
      if (!socket.url().includes("/intro-")) socket.on("framereceived", ({ payload }) => this.hear(payload));
    });
    this.forecast = page.getByTestId("forecast").last();
  }

  static async open(page, { introduced = true } = {}) {
    const room = new Room(page);
    if (introduced) await page.addInitScript(() => localStorage.setItem("vivarium.survival.introduced", "true"));
    await page.goto("/survival");
    await expect(room.generation).toBeVisible();
    return room;
  }

  hear(payload) {
    if (typeof payload === "string") {
      this.run = JSON.parse(payload).run ?? this.run;
      return;
    }
    const rowBytes = Math.ceil(this.run.width / 8);
    this.status = JSON.parse(payload.subarray(2 * rowBytes * this.run.height));
    this.isGreen = (x, y) => Boolean((payload[y * rowBytes + (x >> 3)] >> (x & 7)) & 1);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** A point of the board, given as shares of its width and height on the screen. */
  async spot(across, down) {
    const { x, y, width, height } = await this.board.boundingBox();
    return { x: x + across * width, y: y + down * height };
  }

  async click(across, down) {
    const { x, y } = await this.spot(across, down);
    await this.page.mouse.click(x, y);
  }

  async tap(across, down) {
    const { x, y } = await this.spot(across, down);
    await this.page.touchscreen.tap(x, y);
  }

  /** Wins the introduction. Each stamp is given by the middle of its box, as a share of the board. */
  async winIntroduction(touch) {
    const boards = [
      ["The larger group wins", [2 / 9, 6 / 9]],
      ["Read the number", [7 / 11, 5 / 11]],
      ["Stop a threat", [6 / 13, 6 / 13]],
      ["Biggest first", [9.5 / 23, 11.5 / 21], [14 / 23, 16 / 21]],
    ];
    for (const [title, ...stamps] of boards) {
      const dialog = this.page.getByRole("dialog", { name: title });
      for (const [i, at] of stamps.entries()) {
        await expect(dialog.locator(".chip-ready")).toHaveCount(stamps.length - i);
        await dialog.locator(".board > canvas").hover({ trial: true }); // the dialog has come to rest
        await (touch ? this.tap(...at) : this.click(...at));
      }
      await dialog.getByRole("button", { name: /^(Next|Done)$/ }).click();
    }
  }

  /** Draws the green cells of a part of the board, as the server has them. */
  picture(left, top, width, height) {
    const row = (y) => Array.from({ length: width }, (_, x) => (this.isGreen(left + x, top + y) ? "O" : ".")).join("");
    return Array.from({ length: height }, (_, y) => row(y)).join(" ");
  }

  async expectStatus(status) {
    await expect.poll(() => this.status).toMatchObject(status);
  }

  /** Waits until the run is going, and has played some more generations. */
  async expectRunning(generations = 2) {
    const target = this.status.generation + generations;
    await expect.poll(() => this.status.playing && this.status.generation >= target).toBe(true);
  }

  /** Plays until the colony is lost. A machine so busy that the page falls silent pauses the run, so that is undone. */
  async playToTheEnd() {
    await expect(async () => {
      if (!this.status.playing && !this.status.over) await this.button("Play").click({ timeout: 2000 });
      expect(this.status.over).toBe(true);
    }).toPass({ intervals: [500], timeout: 90_000 });
  }

  async expectPaused() {
    await this.expectStatus({ playing: false });
    await expect(this.generation).toHaveText(String(this.status.generation));
  }
}
