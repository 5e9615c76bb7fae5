export default class Game {
  t = 0;
  h = 0;
  p = 0;
  m = [0, 0];

  roll(n) {
    const live = this.h < 20;
    this.t += n * (this.m.shift() + live);
    this.m.push(0);
    if (!live) return;
    if (this.h++ % 2) this.m[0] += this.p + n == 10;
    else if (n == 10) {
      this.h++;
      this.m = this.m.map((x) => x + 1);
    }
    this.p = n;
  }

  score() {
    return this.t;
  }
}
