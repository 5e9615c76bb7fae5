// The child's reporter for node:test. Node loads it by itself, so it speaks through the process.
import type { TestEvent } from "node:test/reporters";
import { TEST_ENDED } from "../../protocol";

// eslint-disable-next-line require-yield -- whatever a reporter yields is printed
export = async function* (events: AsyncIterable<TestEvent>): AsyncGenerator<never> {
  for await (const event of events)
    if (event.type === "test:pass" || event.type === "test:fail")
      (process as NodeJS.EventEmitter).emit(TEST_ENDED, event.data);
};
