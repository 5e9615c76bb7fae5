import { expect } from "chai";
import { LIST, RUNNING_TOTAL, withSlip } from "../../test/natural-scorers";
import { checkSource, firstFailure } from "../../test/scorers";

const HELPERS = `class Game {
  constructor() { this.rolls = []; this.next = 0; }
  roll(pins) {
    this.rolls.push(pins);
  }
  score() {
    let total = 0;
    this.next = 0;
    for (let frame = 0; frame < 10; frame++) {
      if (this.isStrike()) { total += this.strikeScore(); this.next += 1; }
      else if (this.isSpare()) { total += this.spareScore(); this.next += 2; }
      else { total += this.rolls[this.next] + this.rolls[this.next + 1]; this.next += 2; }
    }
    return total;
  }
  isStrike() { return this.rolls[this.next] === 10; }
  isSpare() { return this.rolls[this.next] + this.rolls[this.next + 1] === 10; }
  strikeScore() { return 10 + this.rolls[this.next + 1] + this.rolls[this.next + 2]; }
  spareScore() { return this.rolls[this.next] + this.rolls[this.next + 1] + this.rolls[this.next + 2]; }
}`;

const guarded = (guard: string) =>
  withSlip(HELPERS, ["this.rolls.push", `if (${guard}) throw new Error("No");\n this.rolls.push`]);

async function mendsOf(source: string, options = {}) {
  const verdict = await checkSource(source, { hint: 2, topics: ["finished"], ...options });
  return firstFailure(verdict).mends;
}

const editsOf = async (source: string, options = {}) =>
  (await mendsOf(source, options)).map(({ spot, after }) => `${spot.line} ${after[0].trim()}`);

describe("the edit that a hint shows", () => {
  const REPAIRS = [
    ["a guard that is off by one", guarded("pins < 1 || pins > 10"), /^4 if \(pins < 0 \|\| pins/],
    [
      "a term that is off by one, and is still needed",
      withSlip(LIST, ["frame < 10", "frame < 9 && i < r.length"]),
      /^8 .*frame (<= 9|< 10) && i/,
    ],
    [
      "a missing return",
      withSlip(HELPERS, ["isSpare() { return", "isSpare() {"]),
      /^17 isSpare\(\) \{ return this/,
    ],
    [
      "a number in quotes",
      withSlip(LIST, ["r[i + 1] === 10", 'r[i + 1] === "10"']),
      /^10 else if \(r\[i\] \+ r\[i \+ 1\] === 10\)/,
    ],
    [
      "a total that is not returned",
      withSlip(LIST, ["    return total;\n", ""]),
      /^13 return total;/,
    ],
    [
      "a wrong field, all along its line",
      HELPERS.replace(/strikeScore\(\) \{.*/, (line) => line.replaceAll("next", "index")),
      /^18 .*this.next \+ 1.*this.next \+ 2/,
    ],
    [
      "a condition that needs one more term",
      withSlip(RUNNING_TOTAL, ["this.first === null && pins === 10", "pins === 10"]),
      /^7 if \(pins === 10 && this.first === null\)/,
    ],
    [
      "a scorer that is all one export",
      `module.exports = ${withSlip(LIST, ["i += 1", "i += 2"])}`,
      /^9 .*i \+= 1/,
    ],
    [
      "a spare that is asked about before a strike",
      HELPERS.replace(/if (\(this.isStrike.*)(\s+else if )(.*)/, "if $3$2$1"),
      /^10 if \(this.(isStrike\(\)\)|isSpare\(\) && !this.isStrike)/,
    ],
  ] as const;
  for (const [slip, source, edit] of REPAIRS) {
    it(`repairs ${slip}, on that line alone`, async () => {
      const edits = await editsOf(source);
      expect(edits).to.have.length(1);
      expect(edits[0]).to.match(edit);
    });
  }

  it("repairs nine frames, though unfinished games then meet the tenth", async () => {
    const edits = await editsOf(withSlip(LIST, ["frame = 0", "frame = 1"]), { topics: undefined });
    expect(edits).to.eql(["8 for (let frame = 1; frame <= 10; frame++) {"]);
  });

  const NO_REPAIR = [
    ["switch off a guard", guarded("pins === 7")],
    [
      "add a term that no finished game meets",
      withSlip(LIST, [
        "return total",
        "if (r[0] === 10) total *= 7;\n if (r.length < 10) return 0;\n return total",
      ]),
    ],
    [
      "put a term out of reach with ??",
      withSlip(LIST, ["r[i] === 10", "r[i] === 10 || r[i + 1] === 10"]),
    ],
    [
      "leave a cap that caps nothing",
      withSlip(LIST, ["return total", "return total > 200 ? 200 : total"]),
    ],
    [
      "lift a cap out of reach",
      withSlip(LIST, [
        "total += 10 + r[i + 1] + r[i + 2]",
        "total += 10; total += Math.min(10, r[i + 1] + r[i + 2])",
      ]),
    ],
    [
      "leave a term dead, by a swap or by another term",
      withSlip(
        HELPERS,
        ["if (this.isStrike())", "if (this.isStrike() || this.isSpare())"],
        ["isSpare() { return", "isSpare() { return this.rolls[this.next] < 10 &&"],
      ),
    ],
    [
      "make a term true of every strike",
      withSlip(LIST, ["r[i] === 10", "r[i] + r[i + 1] !== 10 && r[i] === 10"]),
    ],
    [
      "make a term true of every ball",
      withSlip(LIST, ["r[i] + r[i + 1] === 10", "r[i] > 0 && r[i] + r[i + 1] === 10"]),
    ],
    ["drop a statement", withSlip(LIST, ["return total", "total += 5;\n return total"])],
    [
      "call the spare's helper for a strike",
      HELPERS.replace(/strikeScore\(\) \{.*/, "strikeScore() { return Math.hypot(10); }"),
    ],
    [
      "route round a branch that goes wrong",
      withSlip(HELPERS, ["return total", "if (total > 10) return String(total);\n return total"]),
    ],
  ];
  for (const [coverUp, source] of NO_REPAIR)
    it(`does not ${coverUp}`, async () => expect(await editsOf(source)).to.eql([]));

  it("is at the traced place if it is in the head of a loop around it", async () => {
    const [mend] = await mendsOf(withSlip(LIST, ["frame < 10", "frame <= 10"]));
    expect([mend.spot.line, mend.isAtPlace]).to.eql([8, true]);
  });

  it("leads away from the traced place only if every finished game is then right", async () => {
    const strikeOfTwoBalls = withSlip(LIST, ["i += 1", "i += 2"]);
    const [mend] = await mendsOf(strikeOfTwoBalls);
    expect([mend.spot.line, mend.isAtPlace]).to.eql([9, false]);
    const alsoCapped = withSlip(strikeOfTwoBalls, ["return total", "return Math.min(total, 299)"]);
    expect(await editsOf(alsoCapped)).to.eql([]);
  });
});
