// Steps for test/acceptance: they run the built command in a scratch folder, as a user would.
import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Given, Then, When } from "@cucumber/cucumber";
import { expect } from "chai";
import { run } from "../run";
import { ROOT, folderWith, unwrapped } from "../scratch";

interface CommandWorld {
  folder?: string;
  result?: Awaited<ReturnType<typeof run>>;
}

// The command has limits of its own.
const PATIENT = { timeout: -1 };

const folderOf = (world: CommandWorld): string => (world.folder ??= folderWith());

function resultOf({ result }: CommandWorld): Awaited<ReturnType<typeof run>> {
  if (!result) throw new Error('No command has run. Put a step "I run …" before this one.');
  return result;
}

/** Splits at spaces outside double quotes. No shell is used, so that every system is alike. */
const wordsOf = (commandLine: string): string[] =>
  [...commandLine.matchAll(/"([^"]*)"|\S+/g)].map(([word, quoted]) => quoted ?? word);

async function runIn(world: CommandWorld, commandLine: string, input?: string): Promise<void> {
  world.result = await run(wordsOf(commandLine), { cwd: folderOf(world), input });
}

Given("a file {string} with:", function (this: CommandWorld, name: string, content: string) {
  const file = join(folderOf(this), name);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, content);
});

Given("a copy of {string} named {string}", function (this: CommandWorld, from: string, to: string) {
  cpSync(join(ROOT, from), join(folderOf(this), to), { recursive: true });
});

When(/^I run `([^`]*)`$/, PATIENT, async function (this: CommandWorld, commandLine: string) {
  await runIn(this, commandLine);
});

When(
  /^I run `([^`]*)` with the input:$/,
  PATIENT,
  async function (this: CommandWorld, commandLine: string, input: string) {
    await runIn(this, commandLine, input);
  },
);

Then("the exit code is {int}", function (this: CommandWorld, code: number) {
  const { status, stdout, stderr } = resultOf(this);
  expect(status, stdout + stderr).to.equal(code);
});

// Any run of spaces and line ends matches any other, so that wrapping is free to change.
Then("the output contains {string}", function (this: CommandWorld, text: string) {
  expect(unwrapped(resultOf(this).stdout)).to.contain(unwrapped(text));
});

Then("the output contains:", function (this: CommandWorld, text: string) {
  expect(unwrapped(resultOf(this).stdout)).to.contain(unwrapped(text).trim());
});

Then("the output is empty", function (this: CommandWorld) {
  expect(resultOf(this).stdout).to.equal("");
});

Then("the error output contains {string}", function (this: CommandWorld, text: string) {
  expect(unwrapped(resultOf(this).stderr)).to.contain(unwrapped(text));
});
