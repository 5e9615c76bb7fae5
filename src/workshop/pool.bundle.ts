// Where a worker thread of the pool starts.
import { CHECK } from "./check-task";
import { CROSS_PLAY } from "./cross-play";
import { INSPECT } from "./inspect-task";
import { serve } from "./pool";

void serve([CHECK, INSPECT, CROSS_PLAY]);
