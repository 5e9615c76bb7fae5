// Plans as a driver is sent them: `do 0 [["call","game","roll",[3]]]`.
import { GameCalls, LOAD, type Plan, type Step } from "../../fit/plan";
import type { Way } from "../../fit/way";
import type { Protocol } from "../process/requests";

/** JSON would make null of it, and a scorer that refuses NaN may well crash on that. */
const withNanNamed = (arg: unknown): unknown => (Number.isNaN(arg) ? { $nan: true } : arg);

/** [what, target, name, arguments], and then the slot to keep its value in. A check sends many, so they are short. */
function listOf(step: Step): unknown[] {
  const target = "on" in step ? step.on : "address" in step ? step.address : null;
  const args = "args" in step ? step.args : "value" in step ? [step.value] : [];
  const list = [step.does, target, "name" in step ? step.name : null, args.map(withNanNamed)];
  return step.keep ? [...list, step.keep] : list;
}

/** `do` is answered with "ok", and `ask` with the value of the last step. */
export const requestFor = (verb: "do" | "ask", game: number, plan: Plan): string =>
  `${verb} ${game} ${JSON.stringify(plan.map(listOf))}`;

export function protocolFor(way: Way): Protocol {
  // Written once, since a check rolls some 600,000 balls.
  const known: Record<string, string>[] = [{}, {}];
  return {
    reload: requestFor("do", 0, [LOAD]),
    requestsOf(game) {
      const calls = new GameCalls(way);
      return {
        open: (known[game].open ??= requestFor("do", game, calls.open())),
        roll(pins) {
          const plan = calls.roll(pins);
          if (!way.notation) return (known[game][pins] ??= requestFor("do", game, plan));
          return plan.length > 0 ? requestFor("do", game, plan) : undefined;
        },
        score() {
          const plan = calls.score();
          return plan && requestFor("ask", game, plan);
        },
      };
    },
  };
}
