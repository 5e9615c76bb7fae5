import { describePlace } from "../../attempt/errors";
import type { Layout } from "../../attempt/layout";
import type { Fit } from "../../fit/fit";
import type { Address } from "../../fit/members";
import type { WatchedUse } from "../../fit/trial";
import { fittedRunner, type LoadedCode } from "../fitted-runner";
import { processRunner } from "../process/process-runner";
import type { LineProgram } from "../process/program";
import type { Limits, Playing, Runner, Stop } from "../runner";
import type { Sandbox } from "../sandbox";
import { OUR_LIMIT } from "../stop-words";
import type { Driver } from "./driver";
import { Inquiry } from "./inquiry";
import { inventoryOf, notePassedOver, type PassedOver } from "./inventory";
import { protocolFor } from "./plan-requests";

function limitOf({ place }: PassedOver): Stop {
  const cause = `The code at ${describePlace(place)} was passed over, and it sets something that the scorer uses`;
  const advice = "To get a verdict, let the scorer do without it.";
  return { cause, place, message: `${cause}. ${OUR_LIMIT} ${advice}` };
}

function playing({ way }: Fit, program: LineProgram, passedOver: readonly PassedOver[]): Playing {
  const needed = passedOver.find(({ isNeeded }) => isNeeded);
  const others = passedOver.length > 1 ? ", with what depends on it below" : "";
  return {
    ...processRunner(program, protocolFor(way)),
    limitMet: () => needed && limitOf(needed),
    notes: () => passedOver.slice(0, 1).map((first) => `${notePassedOver(first)}${others}.`),
  };
}

/**
 * Opens an attempt through its language's driver, in a throwaway copy.
 * @throws Unloadable or Stopped
 */
export async function openDriven(
  driver: Driver,
  layout: Layout,
  { timeUp }: Sandbox,
  limits: Limits,
): Promise<Runner> {
  const copy = driver.copy(layout);
  let inquiry: Inquiry | undefined;
  try {
    const prepared = await driver.prepare(layout, copy);
    const program = {
      ...prepared,
      env: { ...copy.env, ...prepared.env },
      ...limits,
      folder: copy.folder,
      attempt: layout.folder,
      files: [...layout.entries, ...layout.sources, ...layout.tests],
      megabytes: driver.megabytes,
      timeUp,
      isOurs: true,
    };
    const asking = (inquiry = new Inquiry(program));
    const inventory = await inventoryOf(layout, driver.files, program, asking);
    const watched = new Map<Address, WatchedUse[]>();
    const code: LoadedCode = {
      inventory,
      syntax: driver.syntax,
      testStyleOf: driver.testStyleOf,
      run: (plans) => asking.run(plans),
      async watchTests(candidate) {
        if (driver.watchesTests && candidate.kind !== "module" && !watched.has(candidate.address))
          watched.set(candidate.address, await asking.watchTests(candidate, layout));
        return watched.get(candidate.address) ?? [];
      },
      play: (chosen) =>
        playing(chosen, program, inventory.statementsPassedOver.get(chosen.candidate.file) ?? []),
    };
    const runner = await fittedRunner(code, layout.choices);
    return {
      ...runner,
      notes: () => [...(prepared.notes ?? []), ...runner.notes()],
      close() {
        runner.close();
        copy.remove();
      },
    };
  } catch (error) {
    copy.remove();
    throw error;
  } finally {
    inquiry?.close();
  }
}
