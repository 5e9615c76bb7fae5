import { pinfall, type Random } from "./pinfall";
import { FRAMES, Player } from "./player";

export interface Result {
  readonly name: string;
  readonly rolls: number[];
  /** Each frame's own points, bonus included. */
  readonly frameScores: number[];
  readonly total: number;
}

/** A match: the players take turns, a frame each, until all have bowled ten. */
export class Game {
  readonly players: readonly Player[];
  private framesBowled = 0;

  constructor(
    names: readonly string[],
    private readonly random: Random = Math.random,
  ) {
    if (names.length === 0) throw new RangeError("A game needs at least one player");
    this.players = names.map((name) => new Player(name));
  }

  /** The frame to be bowled next, 1 to 10; undefined once the game is over. */
  get currentFrame(): number | undefined {
    return this.isOver ? undefined : this.framesBowled + 1;
  }

  get framesLeft(): number {
    return FRAMES - this.framesBowled;
  }

  get isOver(): boolean {
    return this.framesLeft === 0;
  }

  /** Whoever has the highest score: more than one player in a tie. */
  get leaders(): Player[] {
    const best = Math.max(...this.players.map((player) => player.score()));
    return this.players.filter((player) => player.score() === best);
  }

  bowlFrame(): void {
    if (this.isOver) throw new RangeError(`All ${FRAMES} frames have been bowled`);
    for (const player of this.players) this.takeTurn(player);
    this.framesBowled++;
  }

  /** Bowls whatever frames are left. */
  play(): Result[] {
    while (!this.isOver) this.bowlFrame();
    return this.players.map((player) => ({
      name: player.name,
      rolls: player.frames.flatMap((frame) => frame.balls),
      frameScores: player.frameScores(),
      total: player.score(),
    }));
  }

  private takeTurn(player: Player): void {
    const frame = player.frames[this.framesBowled];
    while (!frame.isComplete) player.roll(pinfall(frame.pinsStanding, this.random));
  }
}
