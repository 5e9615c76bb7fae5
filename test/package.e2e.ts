import { execSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { expect } from "chai";
import { ROOT } from "./scratch";

describe("the package", () => {
  it("has every file that its docs link to", () => {
    const listing = execSync("npm pack --dry-run --json --ignore-scripts", {
      cwd: ROOT,
      stdio: "pipe",
    });
    const shipped: string[] = JSON.parse(String(listing))[0].files.map(({ path }) => path);
    const targets = shipped
      .filter((file) => file.endsWith(".md"))
      .flatMap((page) =>
        [...readFileSync(join(ROOT, page), "utf8").matchAll(/\]\((?!https:)([^)#]+)/g)].map(
          ([, path]) => posix.join(posix.dirname(page), path),
        ),
      );
    const isShipped = (target) => shipped.some((file) => `${file}/`.startsWith(`${target}/`));
    expect(targets).to.have.length.above(20);
    expect(targets.filter((target) => !isShipped(target))).to.eql([]);
  });
});
