// Scores as the balls come in.
// Each mark leaves a claim on the balls that follow it.
function Bowling() {
  this.total = 0;
  this.frame = 1;
  this.firstBall = null;
  this.claims = [];
}

Bowling.prototype.roll = function (pins) {
  this.payClaims(pins);
  if (this.frame > 10) return;

  this.total += pins;
  if (pins === 10) {
    this.endFrame(2);
  } else if (this.firstBall === null) {
    this.firstBall = pins;
  } else {
    this.endFrame(this.firstBall + pins === 10 ? 1 : 0);
  }
};

Bowling.prototype.payClaims = function (pins) {
  this.total += pins * this.claims.length;
  this.claims = this.claims
    .map((balls) => balls - 1)
    .filter((balls) => balls > 0);
};

Bowling.prototype.endFrame = function (bonusBalls) {
  if (bonusBalls > 0) this.claims.push(bonusBalls);
  this.firstBall = null;
  this.frame += 1;
};

Bowling.prototype.score = function () {
  return this.total;
};

module.exports = Bowling;
