import { inkFor, paragraph, plain, type Page } from "../report/parts/ink";

const WIDEST = 80;
const NARROWEST = 40;

/** Under Yarn's Plug'n'Play, npx finds nothing that is installed. */
export const LAUNCHER = process.versions.pnp ? "yarn" : "npx";

/** All that a command knows of the world outside. */
export interface Terminal {
  readonly stdin: NodeJS.ReadStream;
  readonly stdout: NodeJS.WriteStream;
  readonly stderr: NodeJS.WriteStream;
  readonly env: NodeJS.ProcessEnv;
  /** Where the user stands. */
  readonly cwd: string;
  /** Whether commands are run as `npm run check -- …`, or as `npx bowling-kata check …`. */
  readonly viaNpmRun: boolean;
}

function wantsColour(stream: NodeJS.WriteStream, env: NodeJS.ProcessEnv): boolean {
  if (env.NO_COLOR) return false;
  if (env.FORCE_COLOR !== undefined) return !["0", "false"].includes(env.FORCE_COLOR);
  return Boolean(stream.isTTY) && env.TERM !== "dumb";
}

/** One word of a command line, quoted so that the user's shell reads it back as it is. */
export function quoted(word: string, platform: NodeJS.Platform = process.platform): string {
  const safe = plain(word);
  if (platform === "win32")
    return /^[\w./\\:=+-]+$/.test(safe) ? safe : `"${safe.replace(/["$`%]/g, "`$&")}"`;
  return /^[\w./:=+,@%-]+$/.test(safe) ? safe : `'${safe.replaceAll("'", `'\\''`)}'`;
}

export function pageFor({ env, viaNpmRun }: Terminal, stream: NodeJS.WriteStream): Page {
  return {
    ink: inkFor(wantsColour(stream, env)),
    width: Math.max(NARROWEST, Math.min(WIDEST, (stream.isTTY && stream.columns) || WIDEST)),
    command(name: string, ...args: string[]): string {
      const start = viaNpmRun
        ? `npm run ${name}${args.length > 0 ? " --" : ""}`
        : `${LAUNCHER} bowling-kata ${name}`;
      return [start, ...args.map((word) => quoted(word))].join(" ");
    },
  };
}

/** A note or an error, on standard error. An indented line is a command, and stays in one piece. */
export function tell(terminal: Terminal, text: string): void {
  const page = pageFor(terminal, terminal.stderr);
  const lines = text
    .split("\n")
    .flatMap((line) => (line.startsWith("  ") ? [plain(line)] : paragraph(line, page)));
  terminal.stderr.write(`${lines.join("\n")}\n`);
}
