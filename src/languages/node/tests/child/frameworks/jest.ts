// Jest's own matchers, mocks and tables. Its runner needs a project around it, so that is imitated.
import { isThenable, type Body } from "../watched-words";
import { SNAPSHOTS, type GroupRun, type RunGroup } from "./framework";
import { runOnJasmine } from "./jasmine";
import { plainWords, untilDone, type Declare, type Mode } from "./jasmine-words";

function jestObject({ run, kits }: GroupRun, setTimeout: (ms: number) => void): object {
  const { mocker } = kits.get("jest");
  return run.onlyThese("jest", {
    fn: run.spying(mocker.fn.bind(mocker)),
    spyOn: run.spying(mocker.spyOn.bind(mocker)),
    replaceProperty: run.spying(mocker.replaceProperty.bind(mocker)),
    isMockFunction: mocker.isMockFunction,
    mocked: (value: unknown) => value,
    clearAllMocks: () => mocker.clearAllMocks(),
    resetAllMocks: () => mocker.resetAllMocks(),
    restoreAllMocks: () => mocker.restoreAllMocks(),
    setTimeout,
  });
}

const settled = (body: Body, self: unknown): unknown =>
  body.length > 0 ? untilDone(body, self) : body.call(self);

const failing = (body: Body): Body =>
  async function () {
    try {
      await settled(body, this);
    } catch {
      return;
    }
    throw new Error("It is marked as failing, but it passed.");
  };

const titleOf = (title: unknown): string =>
  typeof title === "function" ? title.name : String(title);

export const runGroup: RunGroup = async (given) => {
  const { run, kits, settings, loader } = given;
  const { expect, withOlderNames, mocker, bindEach } = kits.get("jest");
  for (const name of SNAPSHOTS) expect.extend({ [name]: () => run.unsupported(`${name}()`) });

  const testsBefore = run.results.length;
  await runOnJasmine(given, (words) => {
    const plain = plainWords(words);
    const titles: string[] = [];
    const withEach = (declare: Declare, takesDone = true): Declare =>
      Object.assign(declare, { each: bindEach(declare as never, takesDone) });

    const block = (mode: Mode): Declare =>
      withEach((title, body) => {
        titles.push(titleOf(title));
        const result = plain.block(mode, titleOf(title), body!);
        titles.pop();
        if (isThenable(result)) throw new Error("In Jest, describe() can't return a promise.");
      }, false);

    const test = (mode: Mode, adapt = (body: Body) => body): Declare =>
      withEach((title, body, timeoutMs) => {
        if (!body && mode !== "skip") throw new Error("A test needs a function. Use test.todo().");
        const currentTestName = [...titles, titleOf(title)].join(" ");
        async function tested(this: unknown): Promise<void> {
          expect.setState({ currentTestName });
          const result = settled(adapt(body!), this);
          if (result !== undefined && !isThenable(result))
            throw new Error("In Jest, a test can return only a promise or undefined.");
          await result;
          const [miscount] = expect.extractExpectedAssertionsErrors();
          if (miscount) throw Object.assign(miscount.error, { name: "AssertionError" });
        }
        plain.test(mode)(titleOf(title), tested, timeoutMs);
      });
    const tests = (mode: Mode): Declare =>
      Object.assign(test(mode), { failing: test(mode, failing) });
    const variants = (of: (mode: Mode) => Declare): Declare =>
      Object.assign(of("run"), { only: of("only"), skip: of("skip") });
    const it = Object.assign(variants(tests), { todo: test("skip"), concurrent: variants(tests) });

    const hook = (name: string) => (body: Body, timeoutMs?: number) =>
      plain.hook(
        name,
        function () {
          return settled(body, this);
        },
        timeoutMs,
      );
    plain.hook("beforeEach", () => {
      expect.extractExpectedAssertionsErrors();
      for (const action of settings.mocks) mocker[action]();
    });
    const crossedOut: Mode = settings.runsCrossedOut ? "run" : "skip";
    loader.load({
      describe: variants(block),
      fdescribe: block("only"),
      xdescribe: block(crossedOut),
      it,
      test: it,
      fit: tests("only"),
      xit: tests(crossedOut),
      xtest: tests(crossedOut),
      beforeAll: hook("beforeAll"),
      beforeEach: hook("beforeEach"),
      afterAll: hook("afterAll"),
      afterEach: hook("afterEach"),
      expect: settings.hasOlderMatchers ? withOlderNames : expect,
      jest: jestObject(given, (ms) => (Object(words.jasmine).DEFAULT_TIMEOUT_INTERVAL = ms)),
    });
  });
  mocker.restoreAllMocks();
  if (settings.isConfigured && run.results.length === testsBefore && loader.broken.length === 0)
    run.failOutside(loader.path, new Error("In Jest, a test file must hold a test."));
};
