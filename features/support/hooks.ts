import { AfterAll, BeforeAll } from "@cucumber/cucumber";
import { useScorer } from "../../step_definitions/world";
import { openAttempt } from "./attempt";

let attempt: Awaited<ReturnType<typeof openAttempt>> | undefined;

BeforeAll(async function () {
  attempt = await openAttempt(this.parameters.attempt as string | undefined);
  useScorer(attempt);
});

AfterAll(() => attempt?.close());
