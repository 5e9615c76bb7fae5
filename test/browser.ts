import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium, type Browser } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "chrome.exe", "msedge.exe"];
const MISSING = "No Chromium was found. Put it on PATH, or set CHROMIUM to its program.";

const findChromium = () =>
  process.env.CHROMIUM ||
  (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => NAMES.map((name) => join(folder, name)))
    .find((file) => existsSync(file));

/** Starts a browser. With none to start, the suite is skipped in plain sight; in CI it fails. */
export async function launchOrSkip(suite: Mocha.Context): Promise<Browser> {
  const executablePath = findChromium();
  if (executablePath) return chromium.launch({ executablePath, args: ["--disable-quic"] });
  if (process.env.CI === "true") throw new Error(MISSING);
  console.warn(`\n  The review page was NOT tested in a browser. ${MISSING}`);
  return suite.skip();
}
