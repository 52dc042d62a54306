import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const web = fileURLToPath(new URL("../..", import.meta.url));
export const binary = `${web}.e2e/vivarium${process.platform === "win32" ? ".exe" : ""}`;

/** Builds the page and then the binary that embeds it, so that tests never see a stale one. */
export default function build() {
  execFileSync(process.execPath, ["build.js"], { cwd: web, stdio: ["ignore", "ignore", "inherit"] });
  execFileSync("go", ["build", "-o", binary, "../cmd/vivarium"], { cwd: web, stdio: "inherit" });
}
