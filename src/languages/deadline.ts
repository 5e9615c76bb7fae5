const STEP_MS = 100;

/**
 * Calls `onPassed` after so many seconds. They are waited out in short steps, and a step counts
 * as short however late it ends, so time spent suspended (Ctrl-Z, a closed lid) is left out.
 * A deadline does not keep the process alive.
 * @returns a function that lifts the deadline
 */
export function setDeadline(seconds: number, onPassed: () => void): () => void {
  let timer: NodeJS.Timeout;
  function wait(leftMs: number): void {
    const next = leftMs > STEP_MS ? () => wait(leftMs - STEP_MS) : onPassed;
    timer = setTimeout(next, Math.min(leftMs, STEP_MS)).unref();
  }
  wait(seconds * 1000);
  return () => clearTimeout(timer);
}
