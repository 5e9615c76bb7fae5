import { readFileSync, readdirSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { expect } from "chai";
import { ROOT } from "./scratch";

const sources = readdirSync(join(ROOT, "src"), { recursive: true, encoding: "utf8" }).filter(
  (file) => file.endsWith(".ts") && !/\.(test|e2e|d)\.ts$/.test(file),
);

/** Type imports count too: a reader has to follow them just the same. */
const imports = sources.flatMap((file) =>
  [
    ...readFileSync(join(ROOT, "src", file), "utf8").matchAll(
      /^(?:import|export)[^;`]*? from "(\.[^"]*)";$/gm,
    ),
  ]
    .map(([, name]) => [file, `${join(dirname(file), name)}.ts`])
    .filter(([, target]) => sources.includes(target)),
);

/** What is left once everything that leads nowhere, or that nothing leads to, is taken away. */
function inCircles(edges: string[][]): string[] {
  const [starts, ends] = [0, 1].map((side) => new Set(edges.map((edge) => edge[side])));
  const left = edges.filter(([from, to]) => ends.has(from) && starts.has(to));
  return left.length < edges.length
    ? inCircles(left)
    : [...new Set(left.map((edge) => edge.join(" → ")))];
}

describe("imports", () => {
  it("form no circle of files", () => {
    expect(imports).to.have.length.above(500);
    expect(inCircles(imports)).to.deep.equal([]);
  });

  it("form no circle among folders that stand side by side", () => {
    const betweenSiblings = imports.flatMap((edge) => {
      const [from, to] = edge.map((file) => file.split(sep).slice(0, -1));
      const depth = from.findIndex((name, index) => name !== to[index]);
      return depth < 0 || depth === to.length
        ? []
        : [[from, to].map((path) => path.slice(0, depth + 1).join("/"))];
    });
    expect(inCircles(betweenSiblings)).to.deep.equal([]);
  });
});
