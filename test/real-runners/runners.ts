// How to run a project in each real runner, and read what it reports.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../scratch";

const INSTALLED = join(__dirname, "node_modules");

export function install() {
  if (existsSync(INSTALLED)) return;
  const options = { cwd: __dirname, shell: true, encoding: "utf8" } as const;
  const { status, stderr } = spawnSync("npm ci --ignore-scripts --no-audit --no-fund", options);
  if (status !== 0) throw new Error(`The real runners could not be installed: ${stderr}`);
}

/** A test's own title, and "passed", "failed" or any other word for a test that did not count. */
type Reported = [title: string, status: string][];

const JASMINE_REPORTER = `module.exports = class { all = [];
  specDone({ description, status }) { this.all.push([description, status]); }
  jasmineDone() { require("fs").writeFileSync("report.json", JSON.stringify(this.all)); } };`;

const NODE_REPORTER = `module.exports = async function* (events) { const all = [];
  for await (const { type, data } of events) if (/^test:(pass|fail)$/.test(type))
    all.push([data.name, data.skip || data.todo ? "skipped" : type.slice(5) + "ed"]);
  yield JSON.stringify(all); };`;

const likeJest = ({ testResults }): Reported =>
  testResults.flatMap((file) => file.assertionResults.map(({ title, status }) => [title, status]));

const RUNNERS = {
  mocha: {
    args: [join(ROOT, "node_modules/mocha/bin/mocha.js"), "-R", "json", "-O", "output=report.json"],
    read: ({ passes, failures }): Reported => [
      ...passes.map(({ title }) => [title, "passed"]),
      ...failures.map(({ title }) => [title, "failed"]),
    ],
  },
  jasmine: {
    args: [join(INSTALLED, "jasmine/bin/jasmine.js"), "--reporter=./reporter.cjs"],
    reporter: JASMINE_REPORTER,
  },
  jest: {
    args: [join(INSTALLED, "jest/bin/jest.js"), "-i", "--json", "--outputFile=report.json"],
    read: likeJest,
  },
  vitest: {
    args: [
      join(INSTALLED, "vitest/vitest.mjs"),
      "--allowOnly",
      "--reporter=json",
      "--outputFile=report.json",
    ],
    read: likeJest,
  },
  node: {
    args: ["--test-reporter=./reporter.cjs", "--test-reporter-destination=report.json"],
    reporter: NODE_REPORTER,
  },
};

/** Runs the project's own "test" script, with a reporter added. */
export function runForReal(folder: string): { isGreen: boolean; statuses: Map<string, string> } {
  const readJson = (name: string) => JSON.parse(readFileSync(join(folder, name), "utf8"));
  const [name, ...own] = readJson("package.json").scripts.test.split(" ");
  const { args, reporter = "", read = (report): Reported => report } = RUNNERS[name];
  symlinkSync(INSTALLED, join(folder, "node_modules"), "junction");
  writeFileSync(join(folder, "reporter.cjs"), reporter);
  const { status, stderr } = spawnSync(process.execPath, [...args, ...own], {
    cwd: folder,
    encoding: "utf8",
  });
  // A runner writes no report if a file can't be loaded.
  const hasReport = existsSync(join(folder, "report.json"));
  if (!hasReport && status === 0) throw new Error(`${name} wrote no report: ${stderr}`);
  return {
    isGreen: status === 0,
    statuses: new Map(hasReport ? read(readJson("report.json")) : []),
  };
}
