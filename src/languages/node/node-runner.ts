import { isThrown, type Observation } from "../../laws/observation";
import type { Choices } from "../../attempt/kata-json";
import { layoutOf } from "../../attempt/layout";
import { observationsOf } from "../play-batch";
import { Stopped, type Isolation, type Limits, type Printed, type Runner } from "../runner";
import type { Batch } from "../script";
import { describeIncident, describeStop, limitMet } from "./accidents";
import { callExport } from "./call-export";
import type { PlayInput, PlayOutput } from "./child/play";
import { compile } from "./compile/compile";
import { placeIn } from "./compile/places";
import { tsconfigNotes } from "./compile/tsconfig";
import { pickScorer } from "./pick/pick-scorer";
import { ChildStopped, type Sandbox } from "./node-child";
import type { ProbedInput, ProbedOutput } from "./trace/probe";
import { sourceToolsFor, type PlayProbed } from "./trace/source-tools";

const observationsIn = ({ scores, others }: PlayOutput): Observation[] =>
  observationsOf({ scores, others: JSON.parse(others) });

/**
 * Runs JavaScript or TypeScript in the sandbox's child process.
 * @throws Unloadable or Stopped
 */
export async function openNodeRunner(
  absolute: string,
  choices: Choices,
  sandbox: Sandbox,
  { seconds, patienceMs }: Limits,
): Promise<Runner> {
  const layout = layoutOf(absolute, choices);
  const compiled = await compile(layout);
  const inWords =
    (batch?: Batch) =>
    (error: unknown): never => {
      if (!(error instanceof ChildStopped)) throw error;
      throw new Stopped(describeStop(error.stop, compiled, seconds, batch));
    };

  sandbox.begin(seconds, patienceMs);
  const { target, doubt, ...found } = await pickScorer(compiled, choices, sandbox).catch(
    (error) => {
      sandbox.rest();
      return inWords()(error);
    },
  );

  async function run(
    batch: Batch,
    isolation: Isolation,
    trace: boolean,
  ): Promise<{ observations: Observation[]; printed?: Printed }> {
    const input: PlayInput = { target, batch, isolation, trace };
    const played = await sandbox
      .run<PlayOutput>("play", compiled.program, input)
      .catch(inWords(batch));
    return { observations: observationsIn(played), printed: played.printed };
  }

  const playProbed: PlayProbed = async (program, batch, isolation, experiment) => {
    const input: ProbedInput = { ...experiment, play: { target, batch, isolation, trace: false } };
    const { played, ...readings } = await sandbox
      .run<ProbedOutput>("probed", program, input)
      .catch(inWords(batch));
    return { ...readings, observations: observationsIn(played) };
  };

  return {
    ...found,
    play: async (batch, isolation) => (await run(batch, isolation, false)).observations,
    async trace(batch) {
      const { observations, printed } = await run(batch, "alone", true);
      const [observation] = observations;
      const places = observation.map((reply) =>
        isThrown(reply) ? placeIn(reply.stack, compiled) : undefined,
      );
      return { observation, places, printed };
    },
    callExport: (name, calls) => callExport(name, calls, compiled, sandbox).catch(inWords()),
    sourceTools: () => sourceToolsFor(compiled, layout.folder, playProbed),
    limitMet() {
      const refusal = sandbox.incidents.get("withheld");
      return refusal && limitMet(refusal, compiled);
    },
    notes: () => [
      ...tsconfigNotes(found.picked.file, layout.folder),
      ...(doubt ? [doubt] : []),
      ...[...sandbox.incidents.values()].map((each) => describeIncident(each, compiled)),
    ],
    close: () => sandbox.rest(),
  };
}
