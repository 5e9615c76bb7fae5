import type { TestGroup, Settings } from "../../protocol";
import type { Kits } from "../kits";
import type { GroupLoader } from "../load-group";
import type { TestRun } from "../test-run";

/** The matchers that Jest and Vitest share for snapshots, which need files. */
export const SNAPSHOTS = [
  "toMatchSnapshot",
  "toMatchInlineSnapshot",
  "toThrowErrorMatchingSnapshot",
  "toThrowErrorMatchingInlineSnapshot",
];

export interface GroupRun {
  readonly group: TestGroup;
  readonly settings: Settings;
  readonly run: TestRun;
  readonly kits: Kits;
  readonly loader: GroupLoader;
}

/** What a framework does: load the group's files with its own words, run them, and tell the run. */
export type RunGroup = (given: GroupRun) => Promise<void>;
