// Puts what the child listed together with what the source says, as `fit` wants it.
import type { Place } from "../../../attempt/errors";
import type { Candidate, Member, Parameter } from "../../../fit/members";
import type { SourceText } from "../../language";
import type { Listed, ListedMember } from "../child/list";
import { placesWhere } from "../source-lines";
import { readRoutine } from "./read-routine";

const PRIVATE_IN_TYPESCRIPT =
  /\b(?:private|protected)\s+(?:(?:static|readonly|async|get)\s+)*([\w$]+)/g;

/** A bound function shows no source, and only the number of its parameters. */
const unnamed = (count: number): Parameter[] => Array(count).fill({ name: "" });

const LIST_IN_TYPESCRIPT =
  /([\w$]+)\s*\(\s*[\w$]+\s*:\s*((?:readonly\s+)?\w+\[\]|(?:Readonly)?Array<\w+>)\s*[,)]/g;

/** The compiler drops types, but that of `load(pins: number[])` shows that it takes no single ball. */
function withListType(parameters: readonly Parameter[], method: string, text: string): Parameter[] {
  const declared = [...text.matchAll(LIST_IN_TYPESCRIPT)].find(([, name]) => name === method);
  return parameters.map((parameter, index) =>
    declared && index === 0 ? { ...parameter, type: declared[2] } : parameter,
  );
}

/** The line that assigns to `this.name`, or declares a field of that name. */
function assignmentOf(name: string, source: SourceText): Place {
  const assigns = new RegExp(`(\\bthis\\.|^\\s*)${name.replaceAll("$", "\\$")}\\s*=[^=>]`);
  return placesWhere(source, (line) => assigns.test(line))[0] ?? { file: source.file };
}

function nameInCode({ names: [name], kind, address }: Listed): string {
  if (name === "default") return kind === "class" ? "Game" : "scorer";
  const owner = address.slice(2).at(-2) ?? "";
  return kind === "function" && /^[A-Z]/.test(owner) ? `${owner}.${name}` : name;
}

/** A candidate, and those of its methods that await something. */
export interface NodeCandidate extends Candidate {
  readonly asyncMethods: readonly string[];
}

/**
 * @param source the file that it is written in
 * @param hasExports whether the file that offers it exports anything
 */
export function candidateOf(
  listed: Listed,
  source: SourceText,
  hasExports: boolean,
): NodeCandidate {
  const { text } = source;
  const { kind, address, bases } = listed;
  const [file, from] = address;
  const [name, ...aliases] = listed.names;
  const privates = [...text.matchAll(PRIVATE_IN_TYPESCRIPT)].map(([, member]) => member);
  const isPrivate = (member: string): boolean => /^[_#]/.test(member) || privates.includes(member);

  const sources = listed.sources.map(readRoutine);
  const routines = listed.members.map((member) => readRoutine(member.source));
  const memberOf = ({ name, kind, arity, isHidden }: ListedMember, index: number): Member => ({
    name,
    kind,
    parameters:
      kind === "method"
        ? withListType(routines[index].parameters ?? unnamed(arity), name, text)
        : [],
    uses: routines[index].uses,
    returnsValue: kind === "field" || routines[index].returnsValue,
    isPrivate: isPrivate(name),
    hiddenAt: isHidden ? assignmentOf(name, source) : undefined,
  });
  const members = listed.members.map(memberOf);
  // A field may be set only once there is a score, or by a constructor that wants its balls.
  for (const field of new Set([...sources, ...routines].flatMap(({ sets }) => sets)))
    if (!members.some((member) => member.name === field))
      members.push({
        name: field,
        kind: "field",
        parameters: [],
        uses: [],
        returnsValue: true,
        isPrivate: isPrivate(field),
      });

  const ownNames = members.map((member) => member.name);
  const uses = [...sources, ...routines].flatMap(({ outerNames }) => outerNames);
  return {
    kind,
    name,
    aliases,
    nameInCode: nameInCode(listed),
    file,
    address,
    bases,
    members,
    parameters: sources.find(({ parameters }) => parameters)?.parameters ?? [],
    uses: [...new Set(uses)],
    returnsValue: sources[0].returnsValue,
    isPrivate: (hasExports && from === "declared") || name.startsWith("_"),
    asyncMethods: ownNames.filter((_, index) => routines[index]?.awaits),
  };
}
