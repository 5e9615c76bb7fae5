import { join } from "node:path";
import { statOf } from "../../attempt/entries";
import { Unloadable, advise } from "../../attempt/errors";
import { askTool } from "../process/ask-tool";

export interface Jdk {
  readonly home: string;
  /** "17.0.15". */
  readonly version: string;
}

const OLDEST = 17;
/** `java` is the quicker to answer. But it may be an old JRE, ahead of a JDK on the PATH. */
const QUESTIONS = [
  ["java", "-XshowSettings:properties", "-version"],
  ["javac", "-J-XshowSettings:properties", "-version"],
];

/** Options that are set for the user's other programs may clash with ours. */
export const JAVA_ENV: Readonly<Record<string, string | undefined>> = {
  JAVA_TOOL_OPTIONS: undefined,
  JDK_JAVA_OPTIONS: undefined,
  _JAVA_OPTIONS: undefined,
  // In the plain C locale, Java can't open a path that has an accent.
  ...(process.platform === "linux" && { LC_ALL: "C.UTF-8" }),
};

const found = new Map<string | undefined, Jdk>();

export const toolOf = ({ home }: Jdk, name: string): string =>
  join(home, "bin", process.platform === "win32" ? `${name}.exe` : name);

/** Undefined for a name that is missing, or is the stub that offers to install Java on macOS. */
async function ask(words: readonly string[]): Promise<Jdk | undefined> {
  const { stderr } = await askTool(words, JAVA_ENV);
  const home = /^\s*java\.home = (.+)$/m.exec(stderr)?.[1];
  const version = /^\s*java\.version = (.+)$/m.exec(stderr)?.[1];
  return home && version ? { home, version } : undefined;
}

function whyUnfit(jdk: Jdk): string | undefined {
  if (parseInt(jdk.version) < OLDEST) return `the Java here is ${jdk.version}`;
  return statOf(toolOf(jdk, "javac")) ? undefined : "the Java here is a JRE, which has no javac";
}

/** @throws Unloadable if there is none on the PATH that is new enough */
export async function findJdk(): Promise<Jdk> {
  const { PATH } = process.env;
  if (found.has(PATH)) return found.get(PATH)!;
  let why = "there is no java on the PATH that runs";
  for (const words of QUESTIONS) {
    const jdk = await ask(words);
    if (!jdk) continue;
    const unfit = whyUnfit(jdk);
    if (!unfit) {
      found.set(PATH, jdk);
      return jdk;
    }
    why = unfit;
  }
  throw new Unloadable(`Checking Java takes a JDK, ${OLDEST} or later, and ${why}.`, [
    advise("Install one from adoptium.net or with your package manager, and check again."),
  ]);
}
