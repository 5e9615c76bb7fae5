// attempt-1 in each language that has a driver.
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, SCRATCH } from "./workload";

const RUBY = `class BowlingGame
  def initialize
    @rolls = []
  end

  def roll(pins)
    @rolls << pins
  end

  def score
    ball = 0
    10.times.sum do
      is_mark = pins(ball) == 10 || pins(ball) + pins(ball + 1) == 10
      points = pins(ball) + pins(ball + 1) + (is_mark ? pins(ball + 2) : 0)
      ball += pins(ball) == 10 ? 1 : 2
      points
    end
  end

  private

  def pins(ball)
    @rolls.fetch(ball, 0)
  end
end
`;

const JAVA = `import java.util.ArrayList;
import java.util.List;

public class BowlingGame {
    private final List<Integer> rolls = new ArrayList<>();

    public void roll(int pins) {
        rolls.add(pins);
    }

    public int score() {
        int total = 0;
        for (int frame = 0, ball = 0; frame < 10; frame++) {
            boolean isMark = pins(ball) == 10 || pins(ball) + pins(ball + 1) == 10;
            total += pins(ball) + pins(ball + 1) + (isMark ? pins(ball + 2) : 0);
            ball += pins(ball) == 10 ? 1 : 2;
        }
        return total;
    }

    private int pins(int ball) {
        return ball < rolls.size() ? rolls.get(ball) : 0;
    }
}
`;

const inModelAnswer = (file: string): string =>
  readFileSync(join(ROOT, "examples", "python", file), "utf8");

const FILES = {
  Python: {
    "bowling_game.py": inModelAnswer("bowling_game.py"),
    "test_bowling_game.py": inModelAnswer("test_bowling_game.py"),
  },
  Ruby: { "bowling_game.rb": RUBY },
  Java: { "BowlingGame.java": JAVA },
};

export type DrivenLanguage = keyof typeof FILES;

export function makeAttemptIn(language: DrivenLanguage, name: string = language): string {
  const folder = join(SCRATCH, name);
  mkdirSync(folder, { recursive: true });
  for (const [file, text] of Object.entries(FILES[language]))
    writeFileSync(join(folder, file), text);
  return folder;
}

/** Right attempts, in each of those languages and TypeScript by turns. */
export function makeRoomOfLanguages(size: number): string {
  const languages = Object.keys(FILES) as DrivenLanguage[];
  for (let index = 0; index < size; index++) {
    const name = join("languages", `attempt-${index}`);
    const language = languages.at(index % (languages.length + 1));
    if (language) makeAttemptIn(language, name);
    else cpSync(join(ROOT, "katas", "attempt-1"), join(SCRATCH, name), { recursive: true });
  }
  return join(SCRATCH, "languages");
}
