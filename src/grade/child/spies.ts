import type { Mock } from "jest-mock";
import { Unavailable } from "../../runner/node/child/realm";
import type { Kits } from "./kits";
import type { Recorder } from "./usage";

type AnyFunction = (...args: unknown[]) => unknown;

/** Jasmine's way of steering a spy, on one of Jest's. */
function asJasmineSpy(mock: Mock<AnyFunction>, original?: AnyFunction): Mock<AnyFunction> {
  const steer = (implementation: AnyFunction | undefined): unknown =>
    mock.mockImplementation(implementation ?? (() => undefined));
  steer(undefined);
  return Object.assign(mock, {
    and: {
      returnValue: (value: unknown) => steer(() => value),
      returnValues: (...values: unknown[]) => steer(() => values.shift()),
      callFake: steer,
      callThrough: () => steer(original),
      stub: () => steer(undefined),
      throwError: (error: unknown) =>
        steer(() => {
          throw typeof error === "string" ? new Error(error) : error;
        }),
    },
    calls: {
      any: () => mock.mock.calls.length > 0,
      count: () => mock.mock.calls.length,
      allArgs: () => mock.mock.calls,
      argsFor: (index: number) => mock.mock.calls[index],
      mostRecent: () => ({ args: mock.mock.lastCall }),
      reset: () => mock.mockClear(),
    },
  });
}

/** `jest`, `vi`, `jasmine` and `spyOn`. Making a spy is noted, since such a test is about the design. */
export function spyWords(
  kits: Kits,
  recorder: Recorder,
  afterEachTest: (undo: () => void) => void,
): Record<string, unknown> {
  const kit = (): ReturnType<typeof kits.get<"expect">> => kits.get("expect");
  const fn = (implementation?: AnyFunction): Mock<AnyFunction> => {
    recorder.usage.spied = true;
    return kit().mocker.fn(implementation);
  };
  const spyOn = (owner: Record<string, AnyFunction>, name: string): Mock<AnyFunction> => {
    // Silencing the console says nothing about a design.
    recorder.usage.spied ||= !("log" in owner && "warn" in owner);
    return kit().mocker.spyOn(owner, name) as Mock<AnyFunction>;
  };
  const mocking = (library: string): object =>
    new Proxy(
      {
        ...{ fn, spyOn, setTimeout() {}, setConfig() {}, resetModules() {} },
        clearAllMocks: () => kit().mocker.clearAllMocks(),
        resetAllMocks: () => kit().mocker.resetAllMocks(),
        restoreAllMocks: () => kit().mocker.restoreAllMocks(),
      },
      {
        get: (known, name) =>
          Reflect.get(known, name) ??
          ((): never => {
            throw new Unavailable(`${library}.${String(name)}() is not supported here`);
          }),
      },
    );
  return {
    jest: mocking("jest"),
    vi: mocking("vi"),
    spyOn(owner: Record<string, AnyFunction>, name: string): unknown {
      const original = owner[name];
      const mock = spyOn(owner, name);
      // Jasmine takes its spies off after each test; Jest leaves that to the tests.
      afterEachTest(() => mock.mockRestore());
      return asJasmineSpy(mock, original);
    },
    jasmine: {
      createSpy: () => asJasmineSpy(fn()),
      createSpyObj(...args: unknown[]): object {
        const methods = args.find((each) => typeof each === "object") as object;
        const entries = Array.isArray(methods)
          ? methods.map((name) => [name])
          : Object.entries(methods);
        return Object.fromEntries(
          entries.map(([name, value]) => [name, asJasmineSpy(fn()).mockReturnValue(value)]),
        );
      },
      any: (type: unknown) => kit().expect.any(type),
      anything: () => kit().expect.anything(),
      objectContaining: (sample: Record<string, unknown>) => kit().expect.objectContaining(sample),
      arrayContaining: (sample: unknown[]) => kit().expect.arrayContaining(sample),
      addMatchers(
        factories: Record<
          string,
          () => { compare(...args: unknown[]): { pass: boolean; message?: string } }
        >,
      ): void {
        for (const [name, factory] of Object.entries(factories)) {
          kit().expect.extend({
            [name](...args: unknown[]) {
              const { pass, message = `Expected ${name} to hold` } = factory().compare(...args);
              return { pass, message: () => message };
            },
          });
        }
      },
    },
  };
}
