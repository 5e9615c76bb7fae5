// jasmine-core has no types of its own. These cover what the harness uses.
declare module "jasmine-core/lib/jasmine-core/jasmine.js" {
  /** A block, or without children a test. */
  export interface JasmineSuite {
    readonly id: string;
    readonly description: string;
    readonly children?: readonly JasmineSuite[];
  }

  export interface JasmineResult {
    readonly id: string;
    readonly fullName?: string;
    readonly status: string;
    readonly failedExpectations: readonly { readonly message: string }[];
  }

  interface Env {
    topSuite(): JasmineSuite;
    configure(options: {
      random: boolean;
      seed: number;
      specFilter(test: JasmineSuite): boolean;
    }): void;
    addReporter(reporter: Record<string, (result: JasmineResult) => unknown>): void;
    execute(): Promise<unknown>;
  }

  interface Jasmine {
    DEFAULT_TIMEOUT_INTERVAL: number;
    getEnv(options: { suppressLoadErrors: boolean }): Env;
  }

  const jasmineRequire: {
    core(parts: unknown): Jasmine;
    interface(jasmine: Jasmine, env: Env): object;
  };
  export default jasmineRequire;
}
