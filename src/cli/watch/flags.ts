import type { JudgingFlags, ViewFlags } from "../options";

export interface WatchFlags extends JudgingFlags, ViewFlags {
  format: "text" | "json";
  journal: boolean;
  tdd?: boolean;
  poll?: boolean;
}
