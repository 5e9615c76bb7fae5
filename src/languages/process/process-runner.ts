import { isThrown, type Observation } from "../../laws/observation";
import type { Place } from "../../attempt/errors";
import { Stopped, type Isolation, type Playing } from "../runner";
import type { Batch } from "../script";
import type { Conversation } from "./conversation";
import { Player, type Play } from "./player";
import { placeIn, type LineProgram } from "./program";
import { observationsFrom, requestsFor, type Protocol } from "./requests";

/**
 * Plays a scorer in any language, through a program that answers a line with a line.
 * @param running a run of the program that is already under way
 */
export function processRunner(
  given: LineProgram,
  protocol: Protocol,
  running?: Conversation,
): Playing {
  const closing = new AbortController();
  const program = { ...given, timeUp: AbortSignal.any([given.timeUp, closing.signal]) };
  const player = new Player(program, running);
  const reloads = protocol.reload !== undefined;
  const places = new Map<string, Place | undefined>();
  const placeOf = (text: string): Place | undefined =>
    (places.has(text) ? places : places.set(text, placeIn(program, text))).get(text);
  const observe = ({ batch, sent, replies }: Play): Observation[] =>
    observationsFrom(batch, sent, replies, placeOf);

  async function play(batch: Batch, isolation: Isolation): Promise<Observation[]> {
    const isApart = isolation !== "together";
    const playing = { batch, sent: requestsFor(batch, protocol, reloads && isApart), replies: [] };
    if (reloads || isolation !== "alone") await player.sendAhead(playing, 0, batch.scripts);
    else {
      // The three requests have no way to load the code anew, but a new run does that.
      const loner = new Player(program);
      for (let script = 0; script < batch.scripts; script++)
        await loner.sendAhead(playing, script, script + 1).finally(() => loner.close());
    }
    return observe(playing);
  }

  let queue: Promise<unknown> = Promise.resolve();
  /** Work that waits behind a stop is stopped with it, or each would wait out the same loop. */
  function inOrder<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = queue.then(work, (error) =>
      Promise.reject(
        error instanceof Stopped ? new Stopped({ ...error.stop, script: undefined }) : error,
      ),
    );
    queue = result;
    result.catch(() => {
      if (queue === result) queue = Promise.resolve();
    });
    return result;
  }

  return {
    isSlowToLoad: !reloads,
    play: (batch, isolation) => inOrder(() => play(batch, isolation)),
    trace: (batch) =>
      inOrder(async () => {
        const playing = { batch, sent: requestsFor(batch, protocol, reloads), replies: [] };
        const printed = await new Player(program).listenTo(playing);
        const [observation] = observe(playing);
        const thrownAt = observation.map((it) =>
          isThrown(it) && it.stack ? placeOf(it.stack) : undefined,
        );
        return { observation, places: thrownAt, printed };
      }),
    notes: () => [],
    close() {
      closing.abort();
      player.close();
    },
  };
}
