import type { Layout } from "../../attempt/layout";
import type { Fit } from "../../fit/fit";
import { isThrown, type Observation } from "../../laws/observation";
import { fittedRunner } from "../fitted-runner";
import { observationsOf } from "../play-batch";
import {
  Stopped,
  type Isolation,
  type Limits,
  type Playing,
  type Printed,
  type Runner,
} from "../runner";
import type { Batch } from "../script";
import { describeIncident, describeStop, limitAmong } from "./accidents";
import { callExport } from "./call-export";
import type { PlayInput, PlayOutput } from "./child/play";
import { compile, type Compiled } from "./compile/compile";
import { placeIn } from "./compile/places";
import { tsconfigNotes } from "./compile/tsconfig";
import { inventoryOf, type NodeInventory } from "./members/inventory";
import { ChildStopped, type NodeChild } from "./node-child";
import { JAVASCRIPT, testStyleOf } from "./syntax";
import type { ProbedInput, ProbedOutput } from "./trace/probe";
import { sourceToolsFor, type PlayProbed } from "./trace/source-tools";
import { trialIn } from "./trial";

const observationsIn = ({ scores, others }: PlayOutput): Observation[] =>
  observationsOf({ scores, others: JSON.parse(others) });

/** For `catch`: throws a stop of the child on, in words. */
const inWords =
  (compiled: Compiled, { seconds }: Limits, batch?: Batch) =>
  (error: unknown): never => {
    if (!(error instanceof ChildStopped)) throw error;
    throw new Stopped(describeStop(error.stop, compiled, seconds, batch));
  };

/** What a wrong guess or another file set off is nothing to tell the learner. */
function keepOwnIncidents(
  { way, candidate }: Fit,
  inventory: NodeInventory,
  { incidents }: NodeChild,
): void {
  incidents.clear();
  for (const incident of inventory.incidents.get(candidate.file) ?? [])
    incidents.set(incident.kind, incident);
  const { asyncMethods } = inventory.candidates.find((each) => each === candidate)!;
  if (way.roll && asyncMethods.includes(way.roll))
    incidents.set("async-roll", { kind: "async-roll", text: way.roll });
}

function playing(
  { way, candidate }: Fit,
  layout: Layout,
  compiled: Compiled,
  child: NodeChild,
  limits: Limits,
): Playing {
  async function run(
    batch: Batch,
    isolation: Isolation,
    trace: boolean,
  ): Promise<{ observations: Observation[]; printed?: Printed }> {
    const input: PlayInput = { way, batch, isolation, trace };
    const played = await child
      .run<PlayOutput>("play", compiled.program, input)
      .catch(inWords(compiled, limits, batch));
    return { observations: observationsIn(played), printed: played.printed };
  }

  const playProbed: PlayProbed = async (program, batch, isolation, experiment) => {
    const input: ProbedInput = { ...experiment, play: { way, batch, isolation, trace: false } };
    const { played, ...report } = await child
      .run<ProbedOutput>("probed", program, input)
      .catch(inWords(compiled, limits, batch));
    return { ...report, observations: observationsIn(played) };
  };

  return {
    play: async (batch, isolation) => (await run(batch, isolation, false)).observations,
    async trace(batch) {
      const { observations, printed } = await run(batch, "alone", true);
      const [observation] = observations;
      const places = observation.map((reply) =>
        isThrown(reply) ? placeIn(reply.stack, compiled) : undefined,
      );
      return { observation, places, printed };
    },
    callExport: (name, calls) =>
      callExport(name, calls, compiled, child).catch(inWords(compiled, limits)),
    sourceTools: () => sourceToolsFor(compiled, layout.folder, playProbed),
    limitMet: () => limitAmong(child.incidents, candidate, compiled),
    notes: () => [
      ...tsconfigNotes(candidate.file, layout.folder),
      ...new Set([...child.incidents.values()].map((each) => describeIncident(each, compiled))),
    ],
    close: () => undefined,
  };
}

/** @throws Unloadable or Stopped */
export async function openNodeRunner(
  layout: Layout,
  child: NodeChild,
  limits: Limits,
): Promise<Runner> {
  const compiled = await compile(layout);
  const inventory = await inventoryOf(layout, compiled, child).catch(inWords(compiled, limits));
  const code = {
    ...trialIn(layout, compiled, child),
    inventory,
    syntax: JAVASCRIPT,
    testStyleOf,
    play(chosen: Fit): Playing {
      keepOwnIncidents(chosen, inventory, child);
      return playing(chosen, layout, compiled, child, limits);
    },
  };
  return fittedRunner(code, layout.choices).catch(inWords(compiled, limits));
}
