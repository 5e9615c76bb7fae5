// Writes steps as code, so that what a report shows is what was called.
import type { Address, Candidate, Parameter } from "../members";
import type { Plan, Slot, Step } from "../plan";

/** How a language writes the few things that a call needs. All give and take code. */
export interface Syntax {
  /** null, None or nil. */
  readonly nothing: string;
  /** @param type that of the parameter which it is given to, where the language has types */
  list(
    items: readonly unknown[],
    write: (item: unknown, type?: string) => string,
    type?: string,
  ): string;
  /** A number, a mark or `pins`, as a parameter of this type will take it. */
  typed?(code: string, type: string): string;
  record(entries: readonly (readonly [key: string, value: string])[]): string;
  /** A new object of a class. */
  make(name: string, args: string): string;
  /** A member of what a function gives, if that is not written `owner.name`. */
  key?(owner: string, name: string): string;
  last(list: string): string;
  /** @param isRebound whether the variable gets another value later */
  declare(variable: string, value: string, isRebound: boolean): string;
  statement(code: string): string;
  /** A loop in which each ball in turn is `pins`. */
  eachBall(rolls: readonly number[], statements: readonly string[]): string[];
}

/** An argument that is shown as it stands: `pins`. */
export const placeholder = (code: string): unknown => ({ $code: code });

/** Writes the calls on one candidate. */
export class CodeWriter {
  /** @param offered all that the attempt offers, since a game may be given as its own frames */
  constructor(
    readonly candidate: Candidate,
    readonly syntax: Syntax,
    private readonly offered: readonly Candidate[],
  ) {}

  readonly value = (value: unknown, type?: string): string => {
    const { syntax } = this;
    if (value === null || value === undefined) return syntax.nothing;
    if (Array.isArray(value)) return syntax.list(value, this.value, type);
    // JSON has no NaN.
    if (typeof value === "number") return this.typed(String(value), type);
    if (typeof value !== "object") return this.typed(JSON.stringify(value), type);
    const { $code, $held, $new, $tuple, args } = value as Record<string, never>;
    if ($tuple) return `(${this.arguments($tuple)}${Object($tuple).length === 1 ? "," : ""})`;
    if ($new) return this.newObject($new, args);
    if ($code) return this.typed($code, type);
    const entries = Object.entries(value).map(([key, cell]) => [key, this.value(cell)] as const);
    return $held ?? syntax.record(entries);
  };

  arguments(args: readonly unknown[], parameters: readonly Parameter[] = []): string {
    const rest = parameters.find(({ isRest }) => isRest);
    return args.map((arg, at) => this.value(arg, (parameters[at] ?? rest)?.type)).join(", ");
  }

  /** @param owners the code for what each slot holds. With none, a member stands alone: `roll(3)`. */
  step(step: Step, owners: Partial<Record<Slot, string>> = {}): string {
    const { candidate, syntax } = this;
    const name = candidate.nameInCode ?? candidate.name;
    switch (step.does) {
      case "load":
        return "";
      case "open":
        return name;
      case "hold":
        return this.value(step.value);
      case "new":
        return syntax.make(name, this.arguments(step.args, candidate.parameters));
      case "apply":
        return `${name}(${this.arguments(step.args, candidate.parameters)})`;
      case "last":
        return syntax.last(owners[step.on] ?? step.on);
    }
    const owner = owners[step.on];
    const member = candidate.members.find((each) => each.name === step.name);
    if (owner && step.does === "read" && step.on !== "game" && syntax.key)
      return syntax.key(owner, step.name);
    const isMethod = step.does === "call" || (step.on === "game" && member?.kind === "method");
    const args = this.arguments(step.does === "call" ? step.args : [], member?.parameters);
    return `${owner ? `${owner}.` : ""}${step.name}${isMethod ? `(${args})` : ""}`;
  }

  /** A plan in a line: "addFrame(3, 4), addFrame(10, 0), then score()". */
  sequence(plan: Plan): string {
    const phrases: string[] = [];
    let before: Step | undefined;
    for (const step of plan.filter((each) => !goesWithoutSaying(each, plan))) {
      if (before && isChained(step, before, plan)) {
        phrases.push(this.step(step, { [before.keep!]: phrases.pop() }));
      } else if (step.does === "call" && before?.does === "call" && step.name === before.name) {
        phrases.push(`${phrases.pop()}, ${this.assignment(step)}`);
      } else phrases.push(this.assignment(step));
      before = step;
    }
    return phrases.join(", then ");
  }

  private typed(code: string, type: string | undefined): string {
    return (type && this.syntax.typed?.(code, type)) || code;
  }

  private newObject(address: Address, args: readonly unknown[]): string {
    const made = this.offered.find((each) => each.address.join() === address.join())!;
    return this.syntax.make(made.nameInCode ?? made.name, this.arguments(args, made.parameters));
  }

  private assignment(step: Step): string {
    if (step.does === "call" && step.keep === "game")
      return `game = ${this.step(step, { game: "game" })}`;
    const code = this.step(step, { state: "state" });
    return step.keep === "state" ? `state = ${code}` : code;
  }
}

/** Loading the code, making a game with no arguments, and taking a first state. */
function goesWithoutSaying(step: Step, plan: Plan): boolean {
  if (step.does === "new" || step.does === "apply")
    return step.args.length === 0 && plan.length > 1;
  return (
    step.does === "load" || step.does === "open" || (step.keep === "state" && !("args" in step))
  );
}

/** `new Game(balls).score()` and `scores(line)[-1]` read best as one expression. */
function isChained(step: Step, before: Step, plan: Plan): boolean {
  if (!("on" in step) || step.on !== before.keep) return false;
  const isLastUse = plan.slice(plan.indexOf(step) + 1).every((later) => later.does === "last");
  return step.on === "result" || (isLastUse && (before.does === "new" || before.does === "apply"));
}
