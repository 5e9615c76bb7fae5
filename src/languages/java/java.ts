// Java, through a driver that lists members and makes calls.
import { isUtf8 } from "node:buffer";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { copyOf, type Copy } from "../../attempt/copy";
import { Unloadable, advise, describePlace, type Place } from "../../attempt/errors";
import { roleByName, type FileKind, type FileRole } from "../../attempt/file-kind";
import { relativeTo, type Layout } from "../../attempt/layout";
import { decodeText, encodingOf } from "../../attempt/read-text";
import type { Driver, LoadError, Prepared } from "../driver/driver";
import { openDriven } from "../driver/open-driven";
import type { Language } from "../language";
import { driverFlags } from "./build-driver";
import { JAVA_ENV, findJdk, toolOf, type Jdk } from "./find-jdk";
import { runTool } from "./run-tool";
import { filesToCompile } from "./source-root";
import { STARTER } from "./starter";
import { JAVA_SYNTAX, testStyleOf } from "./syntax";

const MEGABYTES = 256;
const PLAYING_FLAGS = [
  `-Xmx${MEGABYTES}m`,
  // Each loading leaves classes behind, and this has them collected.
  "-XX:MaxMetaspaceSize=64m",
  // Or a line that throws often would cease to say where it is.
  "-XX:-OmitStackTraceInFastThrow",
  "-enableassertions",
  "-Djava.awt.headless=true",
  "-Dfile.encoding=UTF-8",
];

const SCORING_METHOD =
  /\b(void|int|Integer|long|short)\s+(?!test)\w*(roll|bowl|throw|score)\w*\s*\([^)]*\)[\w\s,]*\{/i;

const definesScorer = (text: string): boolean => SCORING_METHOD.test(text) && !/@Test\b/.test(text);

function roleOf(name: string): FileRole {
  if (/^(module-info|package-info|MavenWrapperDownloader)\./.test(name)) return "other";
  return /[a-z](Should|IT|TestCase)\.java$/.test(name) ? "test" : roleByName(name);
}

const FILES: FileKind = {
  extension: /\.java$/i,
  roleOf,
  definesScorer,
  mayHoldScorer: (text) => /\b(class|record|interface|enum)\s/.test(text) && !/@Test\b/.test(text),
  projectFiles: ["pom.xml", "build.gradle", "build.gradle.kts"],
};

/** Eclipse on Windows long saved Latin-1. */
function textOf(file: string): string {
  const bytes = readFileSync(file);
  const isLatin1 = encodingOf(bytes) === "utf-8" && !isUtf8(bytes);
  return isLatin1 ? bytes.toString("latin1") : decodeText(bytes);
}

function loadError(jdk: Jdk, text: string, place: Place): LoadError {
  const where = describePlace(place);
  const [, library] = /^lacks (\S+)$/.exec(text) ?? [];
  if (library) {
    const message = `${where} imports ${library}, which is neither in the attempt nor in the JDK.`;
    const advice =
      "The harness compiles with plain javac, and fetches no library. To get a verdict, let the scorer do without it.";
    return { error: new Unloadable(message, [advise(advice)], place), lacksPackage: true };
  }
  const advice = text.startsWith("duplicate class")
    ? "Give the folder of just one of them. For a folder of attempts, add --each."
    : "If it is written for a later Java, put that JDK first on the PATH.";
  const message = `${where} does not compile with JDK ${jdk.version}: ${text}`;
  const mayBeSound = /^duplicate class|cannot find symbol: (method|class)|preview/.test(text);
  return { error: new Unloadable(message, mayBeSound ? [advise(advice)] : [], place) };
}

async function prepare(layout: Layout, { scratch }: Copy): Promise<Prepared> {
  const jdk = await findJdk();
  const { toPlay, toCompile } = await driverFlags(jdk);
  const texts = Object.fromEntries(
    filesToCompile(layout, FILES).map((file) => [relativeTo(layout.folder, file), textOf(file)]),
  );
  const compiling = [...toCompile, "-Xmx512m", "-Xss8m", "driver.Compiler"];
  const compiled = join(scratch, ".compiled.json");
  writeFileSync(compiled, await runTool(jdk, "java", compiling, JSON.stringify(texts)));
  return {
    command: toolOf(jdk, "java"),
    args: [...toPlay, ...PLAYING_FLAGS, `-Djava.io.tmpdir=${scratch}`, "driver.Driver", compiled],
    env: JAVA_ENV,
    loadError: (text, place) => loadError(jdk, text, place),
  };
}

const DRIVER: Driver = {
  files: FILES,
  copy: copyOf,
  prepare,
  megabytes: MEGABYTES,
  syntax: JAVA_SYNTAX,
  testStyleOf,
};

export const JAVA: Language = {
  name: "Java",
  files: FILES,
  open: (layout, sandbox, limits) => openDriven(DRIVER, layout, sandbox, limits),
  starter: STARTER,
};
