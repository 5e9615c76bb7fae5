import { join, relative } from "node:path";
import { PACKAGE_ROOT } from "../languages/package-root";
import { tellFailure } from "./failures";
import { main } from "./main";

const args = process.argv.slice(2);
const { env } = process;

// npm runs a script from the package's root, and says in INIT_CWD where the user stood.
const viaNpmRun =
  env.npm_lifecycle_event === args[0] &&
  env.npm_package_json !== undefined &&
  relative(env.npm_package_json, join(PACKAGE_ROOT, "package.json")) === "";

// A reader that has seen enough, such as `head`, is no error.
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") process.exit(2);
  });
}

// Until a command says otherwise: one that ends without an answer has not passed.
process.exitCode = 2;

const terminal = {
  get stdin() {
    return process.stdin;
  },
  stdout: process.stdout,
  stderr: process.stderr,
  env,
  cwd: (viaNpmRun && env.INIT_CWD) || process.cwd(),
  viaNpmRun,
};

// Thrown in a callback, where no command can catch it.
process.on("uncaughtException", (error) => {
  tellFailure(error, terminal);
  process.exit(2);
});

void main(args, terminal).then((code) => (process.exitCode = code));
