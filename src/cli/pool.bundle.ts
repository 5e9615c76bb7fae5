// Where a worker thread of the pool starts.
import { CHECK } from "../check/check-task";
import { serve } from "../check/pool";
import { MARK } from "../practice/marking";
import { CROSS_PLAY } from "../review/cross-play";
import { INSPECT } from "../review/inspect-task";

void serve([CHECK, INSPECT, CROSS_PLAY, MARK]);
