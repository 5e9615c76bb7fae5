/** Words that name nobody, and that code can't be read without, even if a folder is called so. */
const COMMON_WORDS = new Set(
  `attempt attempts ball balls bonus bowl bowling card fill first frame frames game games kata
  katas last next open pin pins player roll rolls rule rules score scorecard scorer scores second
  spare strike sum ten tenth total
  app cjs code dist file index js jsx lib main mjs model models node solution source spec src test tests
  ts tsx type types util utils
  copy draft final old temp tmp work
  array async await boolean break case catch class const constructor continue default else error
  export exports extends false for from function get import length let math module new null number
  object private public push readonly require return set static string switch this throw true try
  undefined var void while
  an and as at be by do if in is it my no not of on one or the to two with`.split(/\s+/),
);

/** Whether a word could tell whose attempt it is. A single letter or a small number can't. */
export const isTelling = (word: string): boolean =>
  !COMMON_WORDS.has(word.toLowerCase()) && !/^([a-z]|\d{1,3})$/i.test(word);
