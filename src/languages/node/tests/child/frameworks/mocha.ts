// The real mocha.
import Mocha from "mocha";
import { watchedWords } from "../watched-words";
import type { RunGroup } from "./framework";

/** A test that is tried again is a copy of the first. */
const original = (test: Mocha.Test): Mocha.Test =>
  (test as Mocha.Test & { retriedTest(): Mocha.Test | undefined }).retriedTest() ?? test;

export const runGroup: RunGroup = async ({ group, settings, run, kits, loader }) => {
  const reporter = function (): void {} as unknown as Mocha.ReporterConstructor;
  const mocha = new Mocha({ ui: group.ui, timeout: settings.timeout, reporter });
  const interfaceWords = {};
  mocha.suite.emit("pre-require", interfaceWords, "", mocha);
  const words = watchedWords(interfaceWords, run, true);
  // On a page, chai's words are made globals by a script that is no part of the tests.
  const chai = settings.hasPage || !settings.isConfigured ? kits.get("chai") : undefined;
  const globals = chai ? { ...words, chai, expect: chai.expect, assert: chai.assert } : words;
  for (const setUp of loader.load(words, globals)) {
    const { mochaHooks } = Object(setUp);
    if (mochaHooks)
      mocha.rootHooks(await (typeof mochaHooks === "function" ? mochaHooks() : mochaHooks));
  }

  const numbers = new Map<Mocha.Test, number>();
  mocha.suite.eachTest((test) => {
    numbers.set(test, run.add(test.titlePath()));
    test.pending ||= run.omits(numbers.get(test)!);
  });
  const numberOf = (test: Mocha.Test): number => numbers.get(original(test))!;
  await new Promise((resolve) =>
    mocha
      .run(resolve)
      .on("test", (test) => run.start(numberOf(test)))
      .on("pass", (test) => run.end(numberOf(test), "passed"))
      .on("fail", (failed: Mocha.Test | Mocha.Hook, error) =>
        failed.type === "test"
          ? run.end(numberOf(failed as Mocha.Test), "failed", error)
          : run.failOutside(failed.fullTitle().trim(), error),
      ),
  );
  mocha.dispose();
};
