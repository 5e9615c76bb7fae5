import type { Isolation } from "../../isolation";
import type { Batch } from "../../script";
import type { Gap } from "../../source-tools";
import type { Compiled } from "../compile/compile";
import { spotAt } from "../compile/places";
import type { Program } from "../program";
import { coverage, gapsAt, holes } from "./coverage";
import { instrument, steps } from "./instrument";
import type { ProbeReport, Site } from "./probe";

function linesOf(site: Site, compiled: Compiled): Gap["lines"] {
  const first = spotAt(site, compiled);
  const last = spotAt({ ...site, start: site.end - 1 }, compiled);
  return first?.line && last?.line
    ? { file: first.file, first: first.line, last: last.line }
    : undefined;
}

/**
 * What never happens in a program's own units while it plays these batches.
 * @param compiled the attempt, if the program is that and no edited version
 */
export async function gapsIn(
  program: Program,
  isOwn: (unit: number) => boolean,
  play: (program: Program, batch: Batch, isolation: Isolation) => Promise<ProbeReport>,
  batches: readonly Batch[],
  isolation: Isolation,
  compiled?: Compiled,
): Promise<Gap[]> {
  const sites: Site[] = [];
  const units = program.units.map((unit, index) =>
    isOwn(index)
      ? { ...unit, code: instrument(unit.code, index, [holes, coverage, steps], sites) }
      : unit,
  );
  const watched = { ...program, units };
  const seen = sites.map(() => 0);
  for (const batch of batches) {
    const report = await play(watched, batch, isolation);
    report.seen.forEach((ways, site) => (seen[site] |= ways));
  }
  return sites.flatMap((site, index) =>
    gapsAt(site, seen[index]).map((what) => ({
      text: `${what}: ${program.units[site.unit].code.slice(site.start, site.end)}`,
      lines: compiled && site.kind === "block" ? linesOf(site, compiled) : undefined,
    })),
  );
}
