/**
 * - "together": one loading of the code serves batch after batch, as it would in a test run.
 * - "apart": the code is loaded anew for each script.
 * - "alone": the batch also gets globals of its own.
 */
export type Isolation = "together" | "apart" | "alone";
