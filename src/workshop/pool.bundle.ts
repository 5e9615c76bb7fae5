// Where a worker thread of the pool starts.
import { CHECK } from "./check-task";
import { serve } from "./pool";

void serve([CHECK]);
