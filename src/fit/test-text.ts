// Reads an attempt's own tests as text, in any language: which names they use, and what they write down.

const STRING = /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`[^`]*`/;
const COMMENT = /\/\/.*|\/\*[^]*?\*\/|#.*/;
/** Ruby's `%w[X 7 /]`. */
const WORD_LIST = /%w(?:\[[^\]]*\]|\([^)]*\))/;
const TOKEN = new RegExp(
  `${COMMENT.source}|${STRING.source}|${WORD_LIST.source}|[\\w$]+[?!]?|\\S`,
  "g",
);
/** Ruby's `game.roll 3, 4` and `Game.new rolls`, up to the end of the line or of the block. */
const BARE_CALL =
  /(\.\w+(?= +[\d"'[]| +%w)|\.new(?= +(?!do\b|if\b|end\b)[@\w])) +([^\n#{}]*[^\s#{}])/g;
const DESCRIBED_CLASS = /\bdescribe[ (]+(?:\w+::)*([A-Z]\w*)|\bdescribed_class\b/g;
const CLOSING: Record<string, string> = { "(": ")", "[": "]", "{": "}" };
/** What may stand before a list: `new int[] {3, 4}`, `List.of(3, 4)`, `Arrays.asList(3, 4)`. */
const BEFORE_A_LIST = /^(new|int|Integer|String|char|List|Arrays|of|asList|\.)$/;
const DEEPEST_LIST = 4;
const MOST_REPEATS = 30;

interface Parsed {
  readonly value: unknown;
  /** The index of the token after it. */
  readonly next: number;
}

/** RSpec's `described_class` is the class that the nearest `describe` above it names. */
function withClassesNamed(text: string): string {
  let described = "described_class";
  return text.replace(DESCRIBED_CLASS, (found, name?: string) => {
    described = name ?? described;
    return name ? found : described;
  });
}

/** Puts in the brackets that a call leaves out. What stands in a string or a comment stays as it is. */
function withBrackets(text: string): string {
  const pattern = new RegExp(`${COMMENT.source}|${STRING.source}|${BARE_CALL.source}`, "g");
  return text.replace(pattern, (found, name?: string, args?: string) =>
    name ? `${name}(${args})` : found,
  );
}

export class TestText {
  private readonly tokens: readonly string[];
  private readonly words: ReadonlySet<string>;
  private readonly members = new Set<string>();

  constructor(text: string) {
    const tokens = withBrackets(withClassesNamed(text)).match(TOKEN) ?? [];
    this.tokens = tokens.filter((token) => !/^(\/[/*]|#)/.test(token));
    this.words = new Set(this.tokens);
    this.tokens.forEach((token, at) => {
      if (this.tokens[at - 1] === "." || this.tokens[at + 1] === "(") this.members.add(token);
    });
  }

  get isEmpty(): boolean {
    return this.tokens.length === 0;
  }

  /** Whether the name stands anywhere in their code. A title or a comment does not count. */
  mentions(name: string): boolean {
    return this.words.has(name);
  }

  /** Whether they call the name, or read it as a member. */
  uses(name: string): boolean {
    return this.members.has(name);
  }

  /** Whether any call of the name has an argument. */
  givesArgumentsTo(name: string): boolean {
    return this.callsAt(name).some((bracket) => this.tokens[bracket + 1] !== ")");
  }

  /** Whether they call the name, and only ever as a statement of its own: `game.calculate();`. */
  dropsResultOf(name: string): boolean {
    const { tokens } = this;
    const isStatement = (bracket: number): boolean => {
      let start = bracket - 1;
      while (tokens[start - 1] === ".") start -= 2;
      return /^[;{})]$/.test(tokens[start - 1]) && /^[;}\w]/.test(tokens[bracket + 2] ?? ";");
    };
    const calls = this.callsAt(name);
    return calls.length > 0 && calls.every(isStatement);
  }

  /** The arguments of those calls of the name that have nothing but literals. */
  literalCalls(name: string): unknown[][] {
    return this.callsAt(name).flatMap((bracket) => {
      const args = this.listAt(bracket, 0);
      return args ? [args.value as unknown[]] : [];
    });
  }

  /** Every string, and every list of literals, wherever it stands. */
  literals(): unknown[] {
    const found: unknown[] = [];
    for (let at = 0; at < this.tokens.length; at++) {
      const parsed = /^(["'`[{(]|%w)/.test(this.tokens[at]) ? this.literalAt(at, 0) : undefined;
      if (parsed) found.push(parsed.value);
    }
    return found;
  }

  /** The index of the opening bracket of each call. Ruby makes an object with `Game.new(…)`. */
  private callsAt(name: string): number[] {
    const { tokens } = this;
    return tokens.flatMap((token, at) => {
      if (token !== name) return [];
      const bracket = tokens[at + 1] === "." && tokens[at + 2] === "new" ? at + 3 : at + 1;
      return tokens[bracket] === "(" ? [bracket] : [];
    });
  }

  private literalAt(at: number, depth: number): Parsed | undefined {
    const token = this.tokens[at] ?? "";
    if (/^\d+$/.test(token)) return { value: Number(token), next: at + 1 };
    if (/^(null|None|nil)$/.test(token)) return { value: null, next: at + 1 };
    if (/^["'`]./.test(token)) return { value: token.slice(1, -1), next: at + 1 };
    if (token.startsWith("%w"))
      return { value: token.slice(3, -1).match(/\S+/g) ?? [], next: at + 1 };
    if (token === "[") return this.joinedListAt(at, depth);
    if (!BEFORE_A_LIST.test(token)) return this.listAt(at, depth);
    let start = at + 1;
    while (this.tokens[start] === "[" && this.tokens[start + 1] === "]") start += 2;
    return this.literalAt(start, depth);
  }

  /** A list that may be repeated, and have others added: `[10, 3, 4] + [0] * 16`. */
  private joinedListAt(at: number, depth: number): Parsed | undefined {
    const { tokens } = this;
    const list = this.listAt(at, depth);
    if (!list) return undefined;
    const times = tokens[list.next] === "*" ? Number(tokens[list.next + 1]) : NaN;
    const isRepeated = times <= MOST_REPEATS;
    const value = Array.from({ length: isRepeated ? times : 1 }, () => list.value).flat();
    const next = list.next + (isRepeated ? 2 : 0);
    const isJoined = tokens[next] === "+" && tokens[next + 1] === "[";
    const rest = isJoined ? this.joinedListAt(next + 1, depth) : undefined;
    return rest ? { value: value.concat(rest.value), next: rest.next } : { value, next };
  }

  private listAt(at: number, depth: number): Parsed | undefined {
    const { tokens } = this;
    if (!Object.hasOwn(CLOSING, tokens[at]) || depth > DEEPEST_LIST) return undefined;
    const items: unknown[] = [];
    let next = at + 1;
    while (tokens[next] !== CLOSING[tokens[at]]) {
      const item = this.literalAt(next, depth + 1);
      if (!item) return undefined;
      items.push(item.value);
      next = tokens[item.next] === "," ? item.next + 1 : item.next;
    }
    return { value: items, next: next + 1 };
  }
}
