import { STATE_FAULTS, UNFINISHED_FAULTS } from "./beyond-finished";
import { COMBINED_MARK_FAULTS } from "./combined-marks";
import type { Fault, SpecName } from "./fault";
import { ILLEGAL_BALL_FAULTS } from "./illegal-balls";
import { OPEN_FRAME_FAULTS } from "./open-frames";
import { SPARE_FAULTS, STRIKE_FAULTS } from "./single-marks";
import { TENTH_FRAME_FAULTS } from "./tenth-frame";
import { ZERO_FAULTS } from "./zeros";

/** Of faults with the same cause, the one that claims least comes first. */
export const FAULTS: readonly Fault[] = [
  ...OPEN_FRAME_FAULTS,
  ...SPARE_FAULTS,
  ...STRIKE_FAULTS,
  ...COMBINED_MARK_FAULTS,
  ...TENTH_FRAME_FAULTS,
  ...ZERO_FAULTS,
  ...UNFINISHED_FAULTS,
  ...STATE_FAULTS,
  ...ILLEGAL_BALL_FAULTS,
];

export const faultsUnder = (spec: SpecName): Fault[] =>
  FAULTS.filter(({ specs }) => specs?.includes(spec) ?? true);
