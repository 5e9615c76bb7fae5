// Words, and the few of them that code needs for itself.
import anyAscii from "any-ascii";

const setOf = (words: string): ReadonlySet<string> => new Set(words.split(/\s+/));

/** Words that name nobody, even if a folder is called so. */
const NAMELESS = setOf(
  `adapter alley api app assignment attempt ball board bonus bowl bowler bowling calc calculate
  calculator card challenge check cli code coding config console constant copy count counter current
  data day demo design dev development dojo draft driven engine error example exercise factory file
  fill final first frame game get group gutter helper homework index init input interview item kata
  keeper lab last lib line list logic main manager master model module name new next old open output
  pair parser part perfect pin play player point practice problem program project property refactor
  repo result roll round rule run sample score scoreboard scorecard scorer scoring second service
  session sheet simple simulator solution source spare spec src start state step strike student
  submission sum system task tdd team ten tenpin tenth test testing throw total tracker turn type unit
  user util value version web week work
  after again another answer before between classic every finished functional illegal immutable left
  legal loop once only out recursive right rolled scored stage strict takes twice unfinished whole wrong
  array async await boolean class const default export extends false function import length math nan
  null number object private public readonly require return set static string this true undefined
  exercism go java javascript js junit mocha node py python script ts typescript
  all an and are as at be but by can do does for from has his if in is it my no not of on one or so
  he her him its me other our she that the their them they to two up us was we when with you your
  assert break catch continue def describe each elif end equal expect extend finally int let map
  none print push puts raise range reduce should slice str super then try var void while yield`,
);

/** People's names that are also words of code, or of bowling. */
const ALSO_WORDS = setOf(
  `acc bill case col cur del drew early el else fail fin floor frank grant just key lambda lane le len
  less long major mark max may min miss more nil num page pass per pos price read ready red green res
  ret rob self short tally val win will`,
);

/** What code calls a library, whoever else is called so. */
export const LIBRARIES = setOf("chai jasmine jest karma sinon ava faker rspec pytest unittest");

/** What a kata in Python is likely to import. Any other module may be named after its author. */
export const PYTHON_LIBRARIES = setOf(
  `__future__ abc argparse array ast attr attrs behave bisect collections contextlib copy csv
  dataclasses datetime decimal doctest enum fractions functools heapq hypothesis importlib inspect io
  itertools json logging math mock more_itertools numbers numpy operator os pandas parameterized
  pathlib pprint pydantic pytest pytest_bdd queue random re statistics string subprocess sys textwrap
  threading time traceback types typing typing_extensions unittest warnings`,
);

export const WORD =
  /NaN|\p{L}+n['’]t\b|\p{Lu}?[\p{Ll}\p{M}]+|\p{Lu}[\p{Lu}\p{M}]*(?!\p{Ll})|[\p{L}\p{M}]+|\d+/gu;

export const IDENTIFIER = /[\p{L}_$][\p{L}\p{M}\d_$]*/gu;

/** isMark, MAX_PINS and "Ann Doe" have two words each. NaN and "don't" have one. */
export const wordsOf = (text: string): string[] => text.match(WORD) ?? [];

/** The same for Zoë, zoe and ZOE, and for Иван and Ivan. */
export const spellingOf = (word: string): string => anyAscii(word).toLowerCase().replace(/\W/g, "");

export const singularOf = (spelling: string): string => spelling.replace(/s$/, "");

/** A single letter or a number can't tell whose attempt it is either. */
export const isNameless = (spelling: string): boolean =>
  NAMELESS.has(spelling) || NAMELESS.has(singularOf(spelling)) || /^(.?|\d{2,4})$/.test(spelling);

export const mayHoldName = (text: string): boolean =>
  !wordsOf(text).map(spellingOf).every(isNameless);

export const isAlsoWord = (spelling: string): boolean => ALSO_WORDS.has(spelling);

/** A pattern for any of these texts. Longest first, so that none is cut short by another. */
export const anyOf = (texts: Iterable<string>): string =>
  [...new Set(texts)]
    .sort((a, b) => b.length - a.length)
    .map((text) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"))
    .join("|") || "(?!)";
