const PINS = 10;
const FRAMES = 10;

class Scorecard {
  #rolls = [];
  #total = 0;

  roll(pins) {
    if (!Number.isInteger(pins) || pins < 0 || pins > PINS) {
      throw new RangeError(
        `A ball fells 0 to ${PINS} pins, not ${pins}`,
      );
    }
    this.#rolls.push(pins);
  }

  score() {
    for (const { pins, bonus } of this.#frames()) {
      this.#total += pins + bonus;
    }
    return this.#total;
  }

  *#frames() {
    let start = 0;
    for (let frame = 1; frame <= FRAMES; frame++) {
      const [first = 0, second = 0, third = 0] =
        this.#rolls.slice(start);
      if (first === PINS) {
        yield { pins: PINS, bonus: second + third };
        start += 1;
      } else {
        const pins = first + second;
        yield { pins, bonus: pins === PINS ? third : 0 };
        start += 2;
      }
    }
  }
}

module.exports = { Scorecard };
