/**
 * One part of an attempt's page. If the harness fails on it, that costs no other part, and no other attempt.
 * @param what completes "The harness itself failed to …"
 * @param gaps where the failure is noted
 */
export async function orGap<Part>(
  what: string,
  gaps: string[],
  make: () => Part | Promise<Part>,
): Promise<Part | undefined> {
  try {
    return await make();
  } catch (error) {
    gaps.push(`The harness itself failed to ${what}: ${(error as Error).message}`);
    return undefined;
  }
}
