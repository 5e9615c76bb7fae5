import { applyEdit } from "../../../faults/edit";
import type { Observation } from "../../../laws/observation";
import { isSourceName } from "../files";
import { Stopped, type Isolation } from "../../runner";
import { positionAt, type Batch } from "../../script";
import type { SourceTools, Spot } from "../../source-tools";
import type { Compiled } from "../compile/compile";
import { spotAt } from "../compile/places";
import { SyntaxProblem, translate } from "../compile/translate";
import { tsOptionsIn } from "../compile/tsconfig";
import type { Program } from "../program";
import { gapsIn } from "./gaps";
import {
  argumentOf,
  instrument,
  operands,
  sources,
  steps,
  throws,
  type Instrument,
} from "./instrument";
import { originOf } from "./origin";
import type { Experiment, ProbeReport, Site } from "./probe";
import { decisions, sums, workingsFrom } from "./workings";

/** Plays an instrumented version of the attempt in the child. */
export type PlayProbed = (
  program: Program,
  batch: Batch,
  isolation: Isolation,
  experiment?: Experiment,
) => Promise<ProbeReport & { observations: Observation[] }>;

export function sourceToolsFor(compiled: Compiled, folder: string, play: PlayProbed): SourceTools {
  const { units } = compiled.program;
  const isOwn = (unit: number): boolean =>
    !compiled.sources[unit].isPackage && !units[unit].problem && isSourceName(units[unit].path);
  const options = tsOptionsIn(folder);

  function instrumented(...instruments: Instrument[]): { program: Program; sites: Site[] } {
    const sites: Site[] = [];
    const changed = units.map((unit, index) =>
      isOwn(index) ? { ...unit, code: instrument(unit.code, index, instruments, sites) } : unit,
    );
    return { program: { ...compiled.program, units: changed }, sites };
  }
  let stepsCounted: ReturnType<typeof instrumented> | undefined;
  const counted = (): ReturnType<typeof instrumented> => (stepsCounted ??= instrumented(steps));
  let workingsShown: ReturnType<typeof instrumented> | undefined;
  // One object a site, by which two runs are compared.
  const spots = new Map<number, Spot | undefined>();

  return {
    files: units.flatMap(({ path }, unit) =>
      isOwn(unit) ? { file: path, text: compiled.sources[unit].text } : [],
    ),

    letters: units.reduce((sum, { code }) => sum + code.length, 0),

    gapsOn: (batches, isolation) =>
      gapsIn(compiled.program, isOwn, play, batches, isolation, compiled),

    async withEdit(file, edit) {
      const unit = units.findIndex(({ path }) => path === file);
      const { absolute, text } = compiled.sources[unit];
      const translated = await translate(absolute, applyEdit(text, edit), options).catch(
        (error) => {
          if (!(error instanceof SyntaxProblem)) throw error;
        },
      );
      if (!translated) return undefined;
      const edited = { ...units[unit], code: instrument(translated.code, unit, [steps]) };
      const { program: whole } = counted();
      const program = { ...whole, units: whole.units.with(unit, edited) };
      const plain = units.with(unit, { ...units[unit], code: translated.code });
      return {
        gapsOn: (batches, isolation) =>
          gapsIn({ ...whole, units: plain }, isOwn, play, batches, isolation),
        async play(batch, isolation) {
          const { observations, endless } = await play(program, batch, isolation);
          if (!endless) return observations;
          const { call, script } = positionAt(batch, endless.at);
          const cause = `${call}() took too many steps`;
          throw new Stopped({ cause, message: `${cause}.`, script });
        },
      };
    },

    async endlessLoopIn(batch) {
      const { program, sites } = counted();
      const { endless } = await play(program, batch, "alone", { seeksLoop: true });
      return endless?.site === undefined ? undefined : spotAt(sites[endless.site], compiled);
    },

    async originOf(batch, index, wrong) {
      const { program, sites } = instrumented(sources, operands, steps);
      const oddity = await originOf(wrong, sites, async (experiment) => {
        const report = await play(program, batch, "alone", experiment);
        return { ...report, reply: report.observations[0][index] };
      });
      if (!oddity) return undefined;
      const site = sites[oddity.site];
      const spot = spotAt(site, compiled);
      const kind = site.kind === "return" || site.kind === "end" ? site.kind : "value";
      return spot && { spot, kind, value: oddity.text, item: oddity.item };
    },

    async lastThrowIn(batch) {
      const { program, sites } = instrumented(throws);
      const { thrown } = await play(program, batch, "alone");
      return thrown && spotAt(sites[thrown.site], compiled);
    },

    async workingsIn(batch, steering) {
      const { program, sites } = (workingsShown ??= instrumented(sums, decisions, steps));
      const [site] = [...spots].find(([, spot]) => spot === steering?.spot) ?? [];
      const steers = steering && { site: site!, outcomes: steering.outcomes };
      const { happenings, observations } = await play(program, batch, "alone", { steers });
      const workings = workingsFrom(happenings, sites, (site) => {
        if (!spots.has(site)) spots.set(site, spotAt(sites[site], compiled));
        return spots.get(site);
      });
      return { workings, observation: observations[0] };
    },

    async argumentOf(name, batch) {
      return (await play(instrumented(argumentOf(name)).program, batch, "alone")).argument;
    },
  };
}
