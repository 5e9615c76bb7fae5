import type { Program } from "../program";
import type { Guard } from "./guard";

/**
 * Work done in the child. To add one, export it as `job` from a NAME.bundle.ts, and call
 * `child.run("NAME", program, input)`. Input and output are plain data.
 */
export type Job<Input, Output> = (
  input: Input,
  program: Program,
  guard: Guard,
) => Output | Promise<Output>;
