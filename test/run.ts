import { PassThrough, Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { main } from "../src/cli/main";
import { ROOT } from "./scratch";

/** Runs a command line in this process, as the built command would run it through pipes. */
export async function run(
  args: string[],
  { cwd = ROOT, env = {}, input = "", viaNpmRun = false } = {},
) {
  const [stdout, stderr] = [new PassThrough(), new PassThrough()];
  const printed = Promise.all([text(stdout), text(stderr)]);
  const stdin = Readable.from([Buffer.from(input)], { objectMode: false });
  const status = await main(args, { stdin, stdout, stderr, env, cwd, viaNpmRun });
  stdout.end();
  stderr.end();
  const [out, errors] = await printed;
  return { status, stdout: out, stderr: errors };
}
