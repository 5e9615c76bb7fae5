// Most undefined values are harmless, so none is blamed until an experiment shows that it matters.
import { isSameReply, isThrown, type Reply } from "../../../laws/observation";
import { MARKER, type Experiment, type Oddity, type ProbeReport, type Site } from "./probe";

/** How many of the latest oddities to try as the source of a value. */
const MOST_SOURCES = 48;
/** How many of a site's first, and of its latest: one helper may read a frame's three balls in a row. */
const AT_EACH_END = 3;

/** Plays the one game again, and gives the reply that is in question. */
export type Replay = (experiment: Experiment) => Promise<ProbeReport & { reply?: Reply }>;

/** The number of the first odd operand that spoils the answer: with it and all later ones at 0, it differs. */
async function spoilingOperand(
  operands: readonly number[],
  wrong: Reply,
  replay: Replay,
): Promise<number | undefined> {
  const staysWrong = async (position: number): Promise<boolean> =>
    isSameReply((await replay({ healsFrom: operands[position] })).reply, wrong);
  if (operands.length === 0 || (await staysWrong(0))) return undefined;
  let [mends, spoils] = [0, operands.length];
  while (spoils - mends > 1) {
    const middle = (mends + spoils) >> 1;
    if (await staysWrong(middle)) spoils = middle;
    else mends = middle;
  }
  return operands[mends];
}

/** The earliest of these whose value travels on to the goal, as a marker planted there shows. */
async function sourceAmong(
  oddities: readonly Oddity[],
  sites: readonly Site[],
  arrives: (plantsAt: number) => Promise<boolean>,
): Promise<Oddity | undefined> {
  const bySite = new Map<number, number[]>();
  for (const [number, { site }] of oddities.entries()) {
    if (sites[site].kind === "operand") continue;
    const numbers = [...(bySite.get(site) ?? []), number];
    bySite.set(
      site,
      numbers.length > 2 * AT_EACH_END ? numbers.toSpliced(AT_EACH_END, 1) : numbers,
    );
  }
  const suspects = [...bySite.values()].flat().sort((a, b) => a - b);
  for (const number of suspects.slice(-MOST_SOURCES))
    if (await arrives(number)) return oddities[number];
  return undefined;
}

/** Where the value arose that made a reply NaN, undefined or text, or that made the engine throw. */
export async function originOf(
  wrong: Reply,
  sites: readonly Site[],
  replay: Replay,
): Promise<Oddity | undefined> {
  const { oddities, reply, endless } = await replay({});
  // What the instrumented code does otherwise says nothing of the learner's.
  if (endless || typeof wrong === "number" || !isSameReply(reply, wrong)) return undefined;
  if (isThrown(wrong)) return oddities.findLast(({ site }) => sites[site].kind === "opened");
  if (wrong.kind === "value" && wrong.text === "undefined")
    return sourceAmong(oddities, sites, async (plantsAt) => {
      return (await replay({ plantsAt })).reply === MARKER;
    });

  const operands = oddities.flatMap(({ site }, at) => (sites[site].kind === "operand" ? at : []));
  const spoiling = await spoilingOperand(operands, wrong, replay);
  if (spoiling === undefined) return undefined;
  const operand = oddities[spoiling];
  const source = await sourceAmong(oddities.slice(0, spoiling), sites, async (plantsAt) =>
    (await replay({ plantsAt })).arrivals.some(
      ({ site, turn }) => site === operand.site && turn === operand.turn,
    ),
  );
  return source ?? operand;
}
