import { Unloadable } from "../../attempt/errors";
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
import { borrowedReference } from "./borrowed-reference";
import { callExport, unitsDefining } from "./call-export";
import type { PlayInput, PlayOutput } from "./child/play";
import { compile, type Compiled } from "./compile/compile";
import { placeIn } from "./compile/places";
import { tsconfigNotes } from "./compile/tsconfig";
import { unitsUsedBy } from "./compile/units-used";
import { definesScorer } from "./files";
import { inventoryOf, type NodeInventory } from "./members/inventory";
import { ChildStopped, type NodeChild } from "./node-child";
import { unitAt } from "./program";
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
    const input: Omit<PlayInput, "batch"> = { way, isolation, trace };
    const played = await child
      .run<PlayOutput>("play", compiled.program, input, batch)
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

  const addresses = [way.address, way.notation?.frameClass].filter((it) => it !== undefined);
  const entries = addresses.map((address) => unitAt(address, compiled.program));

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
    filesUsed(exportName) {
      const forStyle = exportName ? unitsDefining(exportName, compiled) : [];
      const used = unitsUsedBy([...entries, ...forStyle], compiled);
      return used.map((unit) => compiled.program.units[unit].path);
    },
    borrowed: () => borrowedReference(entries, compiled),
    sourceTools: () => sourceToolsFor(compiled, layout.folder, playProbed),
    limitMet: () => limitAmong(child.incidents, candidate, compiled),
    notes: () => [
      ...tsconfigNotes(candidate.file, layout.folder),
      ...new Set([...child.incidents.values()].map((each) => describeIncident(each, compiled))),
    ],
    close: () => undefined,
  };
}

/** For `catch`: a scorer that can't get at the reference must not be told how to. */
const orBorrowed =
  (compiled: Compiled) =>
  (error: unknown): never => {
    if (!(error instanceof Unloadable)) throw error;
    const { entries, sources, program } = compiled;
    const scorers = entries.filter((unit) => definesScorer(sources[unit].text));
    const blamed = entries.filter((unit) => program.units[unit].path === error.place?.file);
    const suspects = [scorers, blamed, entries].find(({ length }) => length > 0)!;
    throw (suspects.length === 1 && borrowedReference(suspects, compiled)) || error;
  };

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
  return fittedRunner(code, layout.choices)
    .catch(orBorrowed(compiled))
    .catch(inWords(compiled, limits));
}
