import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "chai";
import type { Browser, Page } from "playwright-core";
import { launchOrSkip } from "./browser";
import { ROOM } from "./review-room";
import { run } from "./run";
import { folderWith, unwrapped } from "./scratch";

/** The address of a review of these paths. */
export async function pageOfPaths(...paths: string[]): Promise<string> {
  const file = join(folderWith(), "page.html");
  const { status, stderr } = await run(["review", ...paths, "--out", file, "--seed", "1"]);
  expect(status, stderr).to.equal(0);
  return pathToFileURL(file).href;
}

export const pageOn = (files) => pageOfPaths(folderWith(files));

let roomUrl: Promise<string> | undefined;

/** Gives each test of a suite a new tab, and fails it for any request, error or breach of the policy. */
export function tabForEachTest() {
  let browser: Browser;
  const tab = {
    page: undefined as Page,
    troubles: [] as string[],
    open: async (suffix = "", base?: string) =>
      tab.page.goto((base ?? (await (roomUrl ??= pageOn(ROOM)))) + suffix),
    seen: async (selector = "main") => unwrapped(await tab.page.innerText(selector)),
    arriveAt: (id: string) => tab.page.waitForSelector(`.current[id="${id}"]`),
  };
  before(async function () {
    browser = await launchOrSkip(this);
  });
  after(() => browser?.close());
  beforeEach(async () => {
    const troubles = (tab.troubles = []);
    const viewport = { width: 1600, height: 900 };
    const page = (tab.page = await browser.newPage({ offline: true, viewport }));
    page.on("request", (request) => request.isNavigationRequest() || troubles.push(request.url()));
    page.on("console", (message) => troubles.push(message.text()));
    page.on("pageerror", (error) => troubles.push(error.message));
    page.on("dialog", (dialog) => troubles.push(dialog.message()));
  });
  afterEach(async () => {
    await tab.page.close();
    expect(tab.troubles, "requests, errors and breaches of the policy").to.eql([]);
  });
  return tab;
}
