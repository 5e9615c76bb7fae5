import type { ExportAnswers, ExportCall, ExportThrow } from "../runner";
import type { StyleInput } from "./child/style.bundle";
import type { Compiled } from "./compile/compile";
import { placeIn } from "./compile/places";
import type { NodeChild } from "./node-child";

/** Only files that could define it are run: another may be a script that plays a whole match. */
export function unitsDefining(name: string, { program, sources }: Compiled): number[] {
  const assigns = new RegExp(`\\bexports\\b[^;]*\\b${name}\\b|\\bas ${name}\\b`);
  const own = [...program.units.keys()].filter((unit) => !sources[unit].isPackage);
  return [
    ...new Set([
      ...own.filter((unit) => program.units[unit].declares.includes(name)),
      ...own.filter((unit) => assigns.test(sources[unit].text)),
      // A file that does not compile declares nothing. Running it says what is wrong.
      ...own.filter((unit) => program.units[unit].problem && sources[unit].text.includes(name)),
    ]),
  ];
}

/** @throws ChildStopped */
export async function callExport(
  exportName: string,
  calls: readonly ExportCall[],
  compiled: Compiled,
  child: NodeChild,
): Promise<ExportAnswers> {
  const input: StyleInput = { exportName, units: unitsDefining(exportName, compiled), calls };
  const { answers, threw } = await child.run<ExportAnswers>("style", compiled.program, input);
  const placed = (it: ExportThrow): ExportThrow => ({ ...it, place: placeIn(it.stack, compiled) });
  return {
    answers: answers?.map((each) => ("threw" in each ? { threw: placed(each.threw) } : each)),
    threw: threw && placed(threw),
  };
}
