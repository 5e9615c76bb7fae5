// The laws under plain mocha, against katas/attempt-3 or the attempt that ATTEMPT names.
import fc from "fast-check";
import { expectRight } from "../src/laws/expect-right";
import { lawsOf } from "../src/laws/laws";
import { stagesOf } from "../src/laws/stages";
import { attemptIn, openAttempt } from "./support/attempt";

const { path, spec } = attemptIn();
const seed = Number(process.env.SEED ?? 1);

describe(`the laws of the ${spec} spec, on ${path}`, () => {
  let attempt;
  before(async () => (attempt = await openAttempt(path)));
  after(() => attempt?.close());

  for (const law of stagesOf(spec).flatMap(({ id }) => lawsOf(id, spec))) {
    it(law.name, () =>
      fc.assert(
        fc.asyncProperty(law.questions(spec), async (question) => {
          expectRight(await attempt.ask(question));
        }),
        { seed, includeErrorInReport: true },
      ),
    );
  }
});
