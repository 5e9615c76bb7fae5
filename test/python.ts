import { findPython } from "../src/languages/python/find-python";
import { needs } from "./needs";

export const needsPython = (options = {}) => needs("Python 3.8 or later", findPython, options);

/** A right classic scorer, with a line of extra code in its constructor (line 3), roll (5) or score (8). */
export const pythonClass = ({
  name = "BowlingGame",
  made = "pass",
  roll = "pass",
  score = "pass",
} = {}) => `class ${name}:
    def __init__(self):
        self.rolls = []; ${made}
    def roll(self, pins):
        ${roll}
        self.rolls.append(pins)
    def score(self):
        ${score}
        balls, total = self.rolls + [0] * 21, 0
        for _ in range(10):
            is_mark = 10 in (balls[0], sum(balls[:2]))
            total += sum(balls[: 3 if is_mark else 2])
            balls = balls[1 if balls[0] == 10 else 2 :]
        return total
`;
