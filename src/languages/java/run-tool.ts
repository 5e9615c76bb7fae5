import { execFile } from "node:child_process";
import { Unloadable } from "../../attempt/errors";
import { JAVA_ENV, toolOf, type Jdk } from "./find-jdk";

/** For a virtual machine that starts soon and stays small. Its own logging would mix with our output. */
export const QUICK_START: readonly string[] = [
  "-XX:+UseSerialGC",
  "-XX:TieredStopAtLevel=1",
  "-XX:-UsePerfData",
  "-Xms16m",
  "-Xmn8m",
  "-Xlog:disable",
];

const LONGEST_SECONDS = 120;

/**
 * Runs one of the JDK's programs to its end, and gives its output.
 * @throws Unloadable if it fails
 */
export function runTool(
  jdk: Jdk,
  name: string,
  args: readonly string[],
  input = "",
): Promise<string> {
  const options = {
    env: { ...process.env, ...JAVA_ENV },
    timeout: LONGEST_SECONDS * 1000,
    maxBuffer: Infinity,
    windowsHide: true,
  };
  return new Promise((resolve, reject) => {
    const child = execFile(toolOf(jdk, name), args, options, (error, stdout, stderr) => {
      if (!error) return resolve(stdout);
      const [said] = stderr.trim().split(/\r?\n/);
      const why = said || `it ended with ${error.signal ?? error.code}`;
      reject(new Unloadable(`The compiler of JDK ${jdk.version} could not finish: ${why}`));
    });
    // A failed write means that it is gone, and its ending will say why.
    child.stdin?.on("error", () => undefined).end(input);
  });
}
