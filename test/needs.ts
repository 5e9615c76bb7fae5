/**
 * A `before` hook that skips its suite, and says why, on a machine without what it needs.
 * @param isVital the slow tier's suites must not be skipped where CI is set
 */
export function needs(what: string, find: () => unknown, { isVital = false } = {}) {
  before(async function () {
    try {
      await find();
    } catch (error) {
      if (isVital && process.env.CI) throw new Error(`CI must have ${what}.`, { cause: error });
      console.warn(`\n  Skipping "${this.test!.parent!.title}": it needs ${what}.`);
      this.skip();
    }
  });
}
