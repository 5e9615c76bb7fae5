// Gives the steps an attempt when `npx cucumber-js` runs them. In a check, the harness does that.
import { AfterAll, Before, BeforeAll } from "@cucumber/cucumber";
import { Attempt } from "../../src/attempt/attempt";
import { compile } from "../../src/attempt/compile/compile";
import { findAttempt } from "../../src/attempt/find/find-attempts";
import { choicesFor, layoutOf } from "../../src/attempt/find/layout";
import { Sandbox } from "../../src/attempt/sandbox";
import { DEFAULT_SECONDS } from "../../src/spec/check";
import type { Examiner } from "../../src/spec/examiner";
import { Hearing } from "../../src/spec/hearing";
import type { GameWorld } from "./world";

let sandbox: Sandbox | undefined;
let examiner: Examiner;

BeforeAll({ timeout: -1 }, async function () {
  const path = String(this.parameters.attempt ?? process.env.ATTEMPT ?? "katas/attempt-3");
  const { absolute } = findAttempt(path, process.cwd());
  const choices = choicesFor(absolute, {});
  const spec = choices.spec ?? "classic";
  sandbox = new Sandbox();
  sandbox.begin(DEFAULT_SECONDS);
  const attempt = await Attempt.open(
    await compile(layoutOf(absolute, choices)),
    choices,
    sandbox,
  ).catch((error) => {
    sandbox?.close();
    throw error;
  });
  sandbox.rest();
  const hearing = new Hearing(attempt, spec, [], "alone");
  examiner = {
    spec,
    whenNotAsked: "skipped",
    ask: async (question) => (await hearing.ask([question]))[0],
  };
});

Before(function (this: GameWorld) {
  this.examiner = examiner;
});

AfterAll(() => sandbox?.close());
