import { runOwnTests } from "../src/grade/own-tests";
import { gameClass, sharedSandbox } from "./scorers";
import { folderWith } from "./scratch";

/** Runs these tests on a right scorer, which is a script that declares Game. */
export const runTests = (tests, more = {}) =>
  runOwnTests(
    {
      path: "attempt",
      absolute: folderWith({ "game.js": gameClass(), "game.test.js": tests, ...more }),
    },
    {},
    sharedSandbox(),
  );
