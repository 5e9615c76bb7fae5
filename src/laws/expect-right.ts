import { assert } from "chai";
import { describeReply } from "./observation";
import { hasFailed, type Result } from "./result";

/** The judgement as a chai assertion, for steps and tests. A question that was not put can't fail. */
export function expectRight(result: Result | undefined): void {
  if (!result || !hasFailed(result)) return;
  const { expected, actual } = result.judgement;
  const [wanted, got] = [describeReply(expected), describeReply(actual)];
  assert.fail(got, wanted, `Expected ${wanted}; the scorer: ${got}`);
}
