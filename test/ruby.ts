import { findRuby } from "../src/languages/ruby/find-ruby";
import { needs } from "./needs";

export const needsRuby = (options = {}) => needs("Ruby 3.0 or later", findRuby, options);

/** A right classic scorer, with a line of extra code in its constructor (line 3), roll (6) or score (10). */
export const rubyClass = ({ name = "BowlingGame", made = "", roll = "", score = "" } = {}) =>
  `class ${name}
  def initialize
    @rolls = []; ${made}
  end
  def roll(pins)
    ${roll}
    @rolls << pins
  end
  def score
    ${score}
    balls = @rolls + [0] * 21
    10.times.sum do
      points = balls.first(balls[0] == 10 || balls[0] + balls[1] == 10 ? 3 : 2).sum
      balls.shift(balls[0] == 10 ? 1 : 2)
      points
    end
  end
end
`;
