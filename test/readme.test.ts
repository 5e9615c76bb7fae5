import { existsSync, readFileSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect } from "chai";
import { run } from "./run";
import { ROOT } from "./scratch";

describe("the manual", () => {
  it("shows in the README what that check really prints", async () => {
    const readme = readFileSync(join(ROOT, "README.md"), "utf8");
    const [, args, shown] = /```console\n\$ npm run -s check -- (.*)\n([^`]*)```/.exec(readme);
    const { stdout } = await run(["check", ...args.split(" ")], { viaNpmRun: true });
    expect(stdout).to.equal(shown);
  });

  it("links only to files that are there", () => {
    const pages = readdirSync(join(ROOT, "docs")).filter((name) => name.endsWith(".md"));
    const links = ["README.md", ...pages.map((name) => join("docs", name))].flatMap((page) =>
      [...readFileSync(join(ROOT, page), "utf8").matchAll(/\]\(([^)#]+)[^)]*\)/g)].map(
        ([, target]) => join(dirname(page), target),
      ),
    );
    expect(links).to.have.length.above(20);
    expect(links.filter((link) => !existsSync(join(ROOT, link)))).to.deep.equal([]);
  });
});
