// What a member could be given, going by its name and its parameters.
import { requiredBy, type Candidate } from "../members";
import { isBallName, isFillName, isFrameMethodName } from "../names";
import { FORMS, FORM_NAMES, isWholeGame, type FormName } from "../notation/forms";
import { shapeOf, standard, type Notation } from "../notation/notation";
import { prefer } from "../ranking";
import { PLAYER, type Intake } from "../way";
import type { Clues } from "./clues";
import { callersOf, methodsOf, takesPins, type WayIn } from "./entries";

const ORDINALS = [
  ["1", "2", "3"],
  ["first", "second", "third"],
  ["First", "Second", "Third"],
  ["one", "two", "three"],
  ["One", "Two", "Three"],
];
const KEY = /(?<=[.{,]\s*|\[["':])[A-Za-z_]\w*/g;
const LIST_IN_A_FRAME = /(?<=(?:\bf|frame|\])\.)(rolls|balls|throws|shots)\b/i;

/** Properties that the code reads and that count balls, such as roll1, roll2 and roll3. */
function ballKeysIn(code: string): string[][] {
  const names = new Set(code.match(KEY));
  const fill = [...names].find((name) => /bonus|extra|fill/i.test(name));
  return [...names].flatMap((name) =>
    ORDINALS.flatMap(([first, ...later]) => {
      const [second, third] = later.map((ordinal) => name.replace(first, ordinal));
      if (second === name || !names.has(second)) return [];
      return [[name, second, names.has(third) ? third : (fill ?? third)]];
    }),
  );
}

/** A form that needs keys or a class is open only to code that has them. */
function notationsOf(name: FormName, { code, inventory }: Clues): Notation[] {
  const form = standard(name);
  if (form.frame === "object")
    return ballKeysIn(code)
      .slice(0, 3)
      .map((keys) => ({ ...form, keys }));
  if (form.frame === "object-of-list") {
    const key = LIST_IN_A_FRAME.exec(code)?.[0];
    return key ? [{ ...form, keys: [key] }] : [];
  }
  if (!form.frame.startsWith("instance")) return [form];
  const frame = inventory.candidates.find((it) => it.name === "Frame" && it.kind === "class");
  return frame?.parameters.length ? [{ ...form, frameClass: frame.address }] : [];
}

function fitsParameters(name: FormName, entry: WayIn, candidate: Candidate): boolean {
  const form = FORMS[name];
  const takesAny = entry.parameters.some(({ isRest }) => isRest);
  if (form.game === "arguments") return takesAny;
  if (isWholeGame(form)) return candidate.kind !== "module";
  if (entry === candidate) return false;
  return name !== "frame-calls" || takesAny || entry.parameters.length > 1;
}

/** addTenthFrame(a, b, c) or addBonusRoll(pins), if nothing else calls it. One that the tests use comes first. */
function fillMethodOf(
  candidate: Candidate,
  { tests }: Clues,
): Pick<Intake, "fill" | "fillsAtOnce"> {
  const offered = methodsOf(candidate).filter(
    (method) =>
      isFillName(method.name) &&
      method.parameters.length > 0 &&
      callersOf(method, candidate).length === 0,
  );
  const method = prefer(offered, ({ name }) => tests.uses(name)).at(0);
  const takesOnlyFills = method && /bonus|extra|fill/i.test(method.name);
  return { fill: method?.name, fillsAtOnce: takesOnlyFills ? method.parameters.length : undefined };
}

function ballByBall(entry: WayIn, candidate: Candidate): Intake[] {
  if (entry === candidate) return [];
  const intakes: Intake[] = [{ takes: "ball" }];
  if (entry.returnsValue) intakes.push({ takes: "next-game" });
  if (entry.parameters.length !== 2) return intakes;
  const orders = [false, true];
  intakes.push(
    ...orders.map((isBallFirst): Intake => ({ takes: "ball", player: PLAYER, isBallFirst })),
  );
  if (candidate.kind !== "module") return intakes;
  const changesState = !entry.returnsValue;
  return [
    ...orders.map((isBallFirst): Intake => ({ takes: "state", isBallFirst, changesState })),
    ...intakes,
  ];
}

/** Every way in which this member could take balls, each in its standard notation. The plainest come first. */
export function intakesOf(entry: WayIn, candidate: Candidate, clues: Clues): Intake[] {
  const fill = fillMethodOf(candidate, clues);
  const inNotation = FORM_NAMES.filter((name) => fitsParameters(name, entry, candidate))
    .flatMap((name) => notationsOf(name, clues))
    .map((notation): Intake => {
      if (isWholeGame(notation)) return { takes: "game", notation };
      return { takes: "frame", notation, ...(notation.game === "calls" && fill) };
    });
  // roll(first, second = 0) would take one ball too, but is meant for a frame.
  const isForTwo = ({ notation }: Intake): boolean =>
    notation?.name === "frame-calls" && entry.parameters.length > 1;
  const roll = entry === candidate ? undefined : entry.name;
  return [
    ...inNotation.filter(isForTwo),
    ...ballByBall(entry, candidate),
    ...inNotation.filter((intake) => !isForTwo(intake)),
  ].map((intake) => ({ ...intake, roll }));
}

const ONE_BALL = /pin|^_?(n|p|num\w*|count|score|points|value|roll|ball|knock\w*)$/i;

/** roll(pins) and bowl(n) leave no doubt, as add(item) and play(input) do. */
export function plainlyTakesBall(entry: WayIn, candidate: Candidate): boolean {
  const [{ name, type = "int" } = { name: "pins" }] = entry.parameters;
  const isPlainName =
    (isBallName(entry.name) && /roll|bowl|throw|ball|shot|pins/i.test(entry.name)) ||
    takesPins(entry, candidate);
  return (
    entry !== candidate &&
    isPlainName &&
    (ONE_BALL.test(name) || entry.parameters[0].type !== undefined) &&
    /^(int|Integer|long|short|byte)$/.test(type) &&
    requiredBy(entry).length <= 1
  );
}

/** Whether the names of a member and of its first parameter allow this intake. */
export function isOffered(
  { takes, notation }: Intake,
  entry: WayIn,
  candidate: Candidate,
): boolean {
  const [first] = entry.parameters;
  // Marks or padding a ball at a time are used only where a test or a flag shows them.
  if (notation?.game === "balls") return false;
  if (plainlyTakesBall(entry, candidate))
    return !notation || notation.name === "frame-calls" || notation.name === "arguments";
  if (isFrameMethodName(entry.name) || /^frame$/i.test(first.name)) return takes === "frame";
  if (/^frames$/i.test(first.name))
    return takes === "game" && (notation.frame !== "flat" || notation.cells === "marks");
  if (/^(line|marks|str|string|text)$/i.test(first.name))
    return notation?.cells === "marks" || notation?.game === "line";
  if (/^(rolls|balls|throws)$/i.test(first.name) && takes === "game")
    return shapeOf(notation) !== "frames";
  return true;
}

/** The intakes that `--shape` and `--notation` leave, as those flags would have them written. */
export function asAsked(intakes: readonly Intake[], { asked, askedNotation }: Clues): Intake[] {
  const { shape } = asked;
  const { form, variations = [] } = askedNotation ?? {};
  return intakes.flatMap((intake): Intake[] => {
    if (!intake.notation) {
      const isShape = !shape || (shape === "immutable" && intake.takes !== "ball");
      return isShape && !form && variations.length === 0 ? [intake] : [];
    }
    const padding = shape === "padded" ? (["zero-after-strike"] as const) : [];
    const notation = { ...intake.notation, variations: [...new Set([...padding, ...variations])] };
    const isWanted = (!form || form === notation.name) && (!shape || shape === shapeOf(notation));
    return isWanted ? [{ ...intake, notation }] : [];
  });
}
