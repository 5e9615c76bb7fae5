// One Cucumber for the runner and the steps alike.
import type { ISupportCodeLibrary } from "@cucumber/cucumber/api";

export { Given, Then, When, defineParameterType, setWorldConstructor } from "@cucumber/cucumber";
export { loadSupport, runCucumber } from "@cucumber/cucumber/api";

/** Cucumber's state is one to a thread, so ours lives beside it, whichever bundle runs the scenarios. */
export const thread: { support?: Promise<ISupportCodeLibrary>; lastRun: Promise<unknown> } = {
  lastRun: Promise.resolve(),
};
