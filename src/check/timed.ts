export interface Timed {
  /** How long the attempt took, where a report may want to say. */
  readonly seconds?: number;
}

export async function timed<Result>(work: () => Promise<Result>): Promise<Result & Timed> {
  const start = performance.now();
  const result = await work();
  return { ...result, seconds: (performance.now() - start) / 1000 };
}
