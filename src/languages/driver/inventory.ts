// Has a driver load each file of an attempt, and list what it offers.
import { parse } from "node:path";
import { describePlace, type Place } from "../../attempt/errors";
import type { FileKind } from "../../attempt/file-kind";
import { relativeTo, type Layout } from "../../attempt/layout";
import { glanceAt } from "../../attempt/read-text";
import type { BrokenFile, Candidate, Inventory, Member } from "../../fit/members";
import { prefer } from "../../fit/ranking";
import { isThrow } from "../process/conversation";
import { stopFor } from "../process/endings";
import { placeIn, type LineProgram } from "../process/program";
import { throwIn } from "../process/requests";
import { Stopped } from "../runner";
import type { Prepared } from "./driver";
import type { Inquiry } from "./inquiry";

interface ListedMember extends Omit<Member, "hiddenAt"> {
  readonly hiddenAt?: string;
}

interface ListedCandidate extends Omit<Candidate, "file" | "members"> {
  readonly members: readonly ListedMember[];
}

/** A driver's reply to `list`. A place is written "game.py:4". */
interface DriverListing {
  readonly candidates: readonly ListedCandidate[];
  readonly passedOver?: readonly { readonly at: string; readonly isNeeded: boolean }[];
}

/** A statement that could not be run, since it wants a person at the keyboard. */
export interface PassedOver {
  readonly place: Place;
  /** Whether it would have set something that the file's functions use. */
  readonly isNeeded: boolean;
}

interface DrivenInventory extends Inventory {
  /** For each file, what loading it passed over. */
  readonly statementsPassedOver: ReadonlyMap<string, readonly PassedOver[]>;
}

const IMPORT_LINE = /^\s*(from|import|require|require_relative|load)\b.*/gm;
const OF_BOWLING = /strike|spare|bowl|\bpins|frame/i;

/** Loading a file runs it, so a script that has nothing of bowling is left alone. */
function filesToList(layout: Layout, kind: FileKind, tested: readonly string[]): string[] {
  if (layout.isNamed) return [...layout.entries];
  const possible = layout.sources.filter((file) => kind.mayHoldScorer(glanceAt(file)));
  return prefer(
    prefer(layout.sources, (file) => possible.includes(file)),
    (file) =>
      tested.includes(file) ||
      kind.definesScorer(glanceAt(file)) ||
      OF_BOWLING.test(glanceAt(file)),
  );
}

/** @throws Stopped */
export async function inventoryOf(
  layout: Layout,
  kind: FileKind,
  program: LineProgram & Prepared,
  inquiry: Inquiry,
): Promise<DrivenInventory> {
  const nameOf = (file: string): string => relativeTo(layout.folder, file);
  const placeOf = (at: string): Place | undefined => placeIn(program, at);
  const testText = layout.tests.map(glanceAt).join("\n");
  const imported = new Set(testText.match(IMPORT_LINE)?.join(" ").match(/\w+/g));
  const tested = layout.sources.filter((file) => imported.has(parse(file).name));

  const candidates: Candidate[] = [];
  const broken: BrokenFile[] = [];
  const sources: Inventory["sources"][number][] = [];
  const statementsPassedOver = new Map<string, PassedOver[]>();
  for (const path of filesToList(layout, kind, tested)) {
    const [file, text] = [nameOf(path), glanceAt(path)];
    const definesScorer = kind.definesScorer(text);
    const { replies, ending } = await inquiry.ask(
      [`list ${JSON.stringify(file)}`],
      program.patienceMs,
    );
    if (ending) {
      const error = new Stopped(stopFor(ending, program, `Loading ${file}`));
      if (definesScorer || ending.reason === "overtime" || ending.reason === "unstartable")
        throw error;
      broken.push({ file, text, definesScorer, error });
    } else if (isThrow(replies[0])) {
      const thrown = throwIn(replies[0], placeOf);
      broken.push({
        file,
        text,
        definesScorer,
        ...program.loadError(thrown.text, thrown.place ?? { file }),
      });
    } else {
      const { candidates: listed, passedOver = [] } = JSON.parse(replies[0]) as DriverListing;
      const placed = (member: ListedMember): Member => ({
        ...member,
        hiddenAt: member.hiddenAt ? (placeOf(member.hiddenAt) ?? { file }) : undefined,
      });
      candidates.push(...listed.map((it) => ({ ...it, file, members: it.members.map(placed) })));
      sources.push({ file, text });
      statementsPassedOver.set(
        file,
        passedOver.map(({ at, isNeeded }) => ({ place: placeOf(at) ?? { file }, isNeeded })),
      );
    }
  }
  return {
    candidates,
    broken,
    sources,
    testText,
    testedFiles: tested.map(nameOf),
    statementsPassedOver,
  };
}

export const notePassedOver = ({ place }: PassedOver): string =>
  `The code at ${describePlace(place)} wants input or arguments, exits, or needs a window or a test runner, so it was passed over`;
