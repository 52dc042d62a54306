import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { binary } from "./build.js";

/** A real Vivarium process on a free loopback port, with a data directory of its own. */
export class Server {
  data = mkdtempSync(join(tmpdir(), "vivarium-"));
  url = "";
  output = "";

  constructor(args = []) {
    this.args = args;
  }

  /** Writes a file, such as config.yml, into the data directory, and returns its path. */
  write(name, content) {
    const path = join(this.data, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
    return path;
  }

  /** Starts it; after a stop, on the same port and data. */
  async start() {
    const addr = this.url ? new URL(this.url).host : "127.0.0.1:0";
    const { DATABASE_URL, PORT, ...env } = process.env; // never touch a developer's own database
    this.process = spawn(binary, ["serve", "--addr", addr, "--data", this.data, "--no-open", ...this.args], { env });
    this.output = "";
    this.url = await new Promise((resolve, reject) => {
      const read = (chunk) => {
        this.output += chunk;
        const listening = this.output.match(/Listening on (\S+)\n/);
        if (listening) resolve(listening[1]);
      };
      this.process.stdout.on("data", read);
      this.process.stderr.on("data", read);
      this.process.on("close", () => reject(new Error(`The server did not start:\n${this.output}`)));
    });
  }

  async stop(signal = "SIGTERM") {
    if (this.process?.kill(signal)) await once(this.process, "close");
  }

  async dispose() {
    await this.stop("SIGKILL");
    rmSync(this.data, { recursive: true, force: true });
  }
}
