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

  it("shows the hint and the test that check really gives", async () => {
    const page = readFileSync(join(ROOT, "docs", "failures.md"), "utf8");
    const [, hint] = /```\n(Hint: [^`]*)```/.exec(page);
    const [, test] = /```ts\n([^`]*)```/.exec(page);
    const { stdout } = await run(["check", "examples/first-try", "--hint=2", "--as-test"]);
    expect(stdout).to.contain(hint).and.to.contain(test);
  });

  it("has every page that the source sends a reader to", () => {
    const named = readdirSync(join(ROOT, "src"), { recursive: true, encoding: "utf8" })
      .filter((file) => /\.(ts|py|rb|java)$/.test(file))
      .map((file) => readFileSync(join(ROOT, "src", file), "utf8"))
      .flatMap((text) => text.match(/docs\/[\w-]+\.md/g) ?? []);
    expect(named).to.include("docs/loading.md");
    expect(named.filter((page) => !existsSync(join(ROOT, page)))).to.deep.equal([]);
  });

  it("quotes in the README a real scenario and a real law", () => {
    const words = (file) => readFileSync(join(ROOT, file), "utf8").replace(/\s+/g, " ");
    const quoted = (language) => words("README.md").split(`\`\`\`${language} `)[1].split(" ```")[0];
    expect(words("features/spec/02-spare.feature")).to.contain(quoted("gherkin"));
    expect(words("src/laws/laws.ts")).to.contain(quoted("ts").replace(/;$/, ""));
  });

  it("links only to files and headings that are there", () => {
    const read = (page) => readFileSync(join(ROOT, page), "utf8");
    const anchorsIn = (page) =>
      [...read(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
        heading
          .toLowerCase()
          .replace(/[^\w -]/g, "")
          .replaceAll(" ", "-"),
      );
    const pages = readdirSync(join(ROOT, "docs")).filter((name) => name.endsWith(".md"));
    const links = ["README.md", "CHANGELOG.md", ...pages.map((name) => join("docs", name))].flatMap(
      (page) =>
        [...read(page).matchAll(/\]\((?!https:)([^)#]*)#?([^)]*)\)/g)].map(([, path, anchor]) => ({
          file: path ? join(dirname(page), path) : page,
          anchor,
        })),
    );
    const isBroken = ({ file, anchor }) =>
      !existsSync(join(ROOT, file)) || (anchor && !anchorsIn(file).includes(anchor));
    expect(links).to.have.length.above(20);
    expect(links.filter(isBroken)).to.deep.equal([]);
  });
});
