import { findJdk } from "../src/languages/java/find-jdk";
import { needs } from "./needs";

export const needsJava = (options = {}) => needs("a JDK, 17 or later", findJdk, options);

/** A right classic scorer, with extra code above it (line 1), in its roll (4) or in its score (6). */
export const javaClass = ({ name = "BowlingGame", top = "", roll = "", score = "" } = {}) => `${top}
class ${name} {
  private final java.util.List<Integer> rolls = new java.util.ArrayList<>();
  void roll(int pins) { ${roll}; rolls.add(pins); }
  private int at(int ball) { return ball < rolls.size() ? rolls.get(ball) : 0; }
  int score() { ${score}; int total = 0;
    for (int frame = 0, i = 0; frame < 10; frame++, i += at(i) == 10 ? 1 : 2)
      total += at(i) + at(i + 1) + (at(i) == 10 || at(i) + at(i + 1) == 10 ? at(i + 2) : 0);
    return total; } }`;
