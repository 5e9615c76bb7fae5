// Makes the calls of a plan on the learner's code.
import type { Address } from "../../../fit/members";
import type { Plan, Slot, Step } from "../../../fit/plan";
import { unitAt, type Program } from "../program";
import { Modules } from "./modules";
import { Unavailable, type Realm } from "./realm";

type ByName = Record<string, unknown>;
type Callable = (new (...args: unknown[]) => unknown) & ((...args: unknown[]) => unknown);

/** The values that one game keeps between its steps. */
export type Held = Partial<Record<Slot, unknown>>;

/** A method that overwrites itself with its answer is gone by the second call. */
export function callMethod(owner: unknown, name: string, args: readonly unknown[]): unknown {
  const method = (owner as ByName)[name];
  if (typeof method === "function") return Reflect.apply(method, owner, args);
  throw new Unavailable(`${name} is no longer a function: something has assigned to this.${name}`);
}

export function readMember(owner: unknown, name: string): unknown {
  const member = (owner as ByName)[name];
  return typeof member === "function" ? Reflect.apply(member, owner, []) : member;
}

/** One loading of the learner's code, and the ones that a plan asks for after it. */
export class Caller {
  private modules!: Modules;

  constructor(
    private readonly program: Program,
    private readonly realm: Realm,
    private readonly scorer: Address,
  ) {
    this.load();
  }

  /** Gives the value of the last step. */
  run(plan: Plan, held: Held): unknown {
    let value: unknown;
    for (const step of plan) {
      value = this.valueOf(step, held);
      if (step.keep) held[step.keep] = value;
    }
    return value;
  }

  valueAt(address: Address): Callable {
    return this.modules.valueAt(address) as Callable;
  }

  private load(): void {
    const unit = unitAt(this.scorer, this.program);
    this.modules = new Modules(this.program, this.realm, unit);
    this.modules.load(unit);
  }

  private valueOf(step: Step, held: Held): unknown {
    const args = "args" in step ? step.args.map((arg) => this.adopt(arg, held)) : [];
    switch (step.does) {
      case "load":
        return this.load();
      case "open":
        return this.valueAt(step.address);
      case "new":
        return new (this.valueAt(step.address))(...args);
      case "apply": {
        // A static method may use its class through `this`.
        const owner = step.address.length > 2 ? this.valueAt(step.address.slice(0, -1)) : undefined;
        return Reflect.apply(this.valueAt(step.address), owner, args);
      }
      case "call":
        return callMethod(held[step.on], step.name, args);
      case "read":
        return readMember(held[step.on], step.name);
      case "last": {
        const list = held[step.on];
        return Array.isArray(list) ? list.at(-1) : undefined;
      }
      case "hold":
        return this.adopt(step.value ?? undefined, held);
    }
  }

  /** Plain data as the learner's code would have made it, so that `instanceof Array` holds there. */
  private adopt(data: unknown, held: Held): unknown {
    if (typeof data !== "object" || data === null) return data;
    const adopted = (item: unknown): unknown => this.adopt(item, held);
    if (Array.isArray(data))
      return (this.realm.global.Array as ArrayConstructor).from(data, adopted);
    const { $held, $new, args } = data as { $held?: Slot; $new?: Address; args: unknown[] };
    if ($held) return held[$held];
    if ($new) return new (this.valueAt($new))(...args.map(adopted));
    const entries = Object.entries(data).map(([key, value]) => [key, adopted(value)]);
    return Object.assign(this.realm.newObject(), Object.fromEntries(entries));
  }
}
