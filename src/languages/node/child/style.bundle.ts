// Calls what a style asks for beyond the scorer. Like `play`, it only reports what happened.
import { describeValue } from "../../play-batch";
import type { ExportAnswer, ExportAnswers, ExportCall, ExportThrow } from "../../runner";
import type { Program } from "../program";
import { Slot } from "../protocol";
import type { Job } from "./job";
import { Modules } from "./modules";
import { Realm } from "./realm";
import { seededRandom } from "./seeded-random";

export interface StyleInput {
  readonly exportName: string;
  /** The units that may export it, likeliest first. */
  readonly units: readonly number[];
  readonly calls: readonly ExportCall[];
}

type StyleExport = ((rolls: number[]) => unknown) &
  (new (names: string[], random: () => number) => { play(): unknown });

const LONGEST_LIST = 50;
const LUCKY_NUMBERS = 1000;

/** Luck runs out, or code that draws again until it likes the number would never end. */
function chanceFor({ seed, luck }: ExportCall & { kind: "match" }): () => number {
  const random = seededRandom(seed);
  let drawn = 0;
  return () => (luck && drawn < LUCKY_NUMBERS ? luck[drawn++ % luck.length] : random());
}

const simple = (value: unknown): unknown =>
  typeof value === "number" || typeof value === "string" ? value : describeValue(value);

const listOf = (value: unknown, item: (value: unknown) => unknown): unknown =>
  Array.isArray(value) ? Array.from(value.slice(0, LONGEST_LIST), item) : simple(value);

/** Read by name, so that getters count and nothing else that a player holds comes along. */
function resultOf(player: unknown): unknown {
  const { name, frameScores, total } = Object(player);
  return { name: simple(name), frameScores: listOf(frameScores, simple), total: simple(total) };
}

function answerTo(call: ExportCall, subject: StyleExport, realm: Realm): ExportAnswer {
  // The context's own arrays, or `instanceof Array` would be false there.
  const ownArray = realm.global.Array as ArrayConstructor;
  try {
    const value =
      call.kind === "function"
        ? subject(ownArray.from(call.rolls))
        : new subject(ownArray.from(call.names), chanceFor(call)).play();
    return { value: listOf(value, resultOf), text: describeValue(value) };
  } catch (error) {
    return { threw: realm.describe(error, true) };
  }
}

function exportOf(name: string, unit: number, program: Program, realm: Realm): unknown {
  const { exports, declared } = new Modules(program, realm, unit).load(unit);
  return program.units[unit].kind === "script" ? declared[name] : Object(exports)[name];
}

export const job: Job<StyleInput, ExportAnswers> = (
  { exportName, units, calls },
  program,
  guard,
) => {
  const realm = new Realm(guard);
  let threw: ExportThrow | undefined;
  for (const unit of units) {
    guard.slots[Slot.unit] = unit;
    let subject: unknown;
    try {
      subject = exportOf(exportName, unit, program, realm);
    } catch (error) {
      threw ??= realm.describe(error, true);
    }
    if (typeof subject !== "function") continue;
    const answers = calls.map(
      (call) => (guard.pulse(), answerTo(call, subject as StyleExport, realm)),
    );
    return { answers };
  }
  return { threw };
};
