// What `new --lesson` writes.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { PACKAGE_ROOT } from "../../languages/package-root";
import { lessonCount, type Lesson } from "./lessons";

const SCORER = "bowling-game.ts";

const HELPERS = `import { BowlingGame } from "./bowling-game";

export function scoreOf(rolls: number[]): number {
  const game = new BowlingGame();
  for (const pins of rolls) game.roll(pins);
  return game.score();
}

export const sum = (numbers: number[]): number => numbers.reduce((a, b) => a + b, 0);
`;

const isGherkin = ({ file }: Lesson): boolean => file.startsWith("Feature:");

export const testFileName = (lesson: Lesson): string =>
  isGherkin(lesson) ? "lesson.feature" : "lesson.test.ts";

/** Those that the file needs once its gap is filled. */
function importsFor({ file, answer }: Lesson): string {
  const importing = (module: string, ...names: string[]): string[] => {
    const used = names.filter((name) => (file + answer).includes(`${name}(`));
    return used.length > 0 ? [`import { ${used.join(", ")} } from "${module}";`] : [];
  };
  return [
    ...importing("bowling-kata", "finishedGames"),
    ...importing("chai", "expect"),
    'import * as fc from "fast-check";',
    ...importing("./bowling-game", "BowlingGame"),
    ...importing("./test-helpers", "scoreOf", "sum"),
  ].join("\n");
}

/** The lesson's test file, with this in its gap. */
export function testFileWith(lesson: Lesson, filling: string): string {
  const filled = lesson.file.replace(/^( *)GAP$/m, (_, indent: string) =>
    filling.trimEnd().replace(/^/gm, indent),
  );
  return isGherkin(lesson) ? filled : `${importsFor(lesson)}\n\n${filled}`;
}

export const lessonFiles = (lesson: Lesson): Record<string, string> => ({
  [testFileName(lesson)]: testFileWith(lesson, lesson.gap),
  [SCORER]: readFileSync(join(PACKAGE_ROOT, "katas", "attempt-1", SCORER), "utf8"),
  ...(isGherkin(lesson) ? {} : { "test-helpers.ts": HELPERS }),
});

/** @param watch the command that watches it */
export const lessonBrief = (lesson: Lesson, watch: string): string =>
  `# Lesson ${lesson.number} of ${lessonCount()}: ${lesson.title}

${lesson.brief}
## Your task

${lesson.task} The gap is in ${testFileName(lesson)}.

The scorer is given, and it is right. Your test is run on it, and on some faulty scorers in its place. It must
pass on a right one, and fail on each of those. From the folder that holds \`katas\`:

\`\`\`sh
${watch}
\`\`\`

Press \`h\` there for a hint.
`;
