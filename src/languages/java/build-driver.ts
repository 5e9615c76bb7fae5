// The driver ships as source. It is compiled once for each JDK, and kept.
import { createHash } from "node:crypto";
import { mkdirSync, mkdtempSync, readFileSync, readdirSync, renameSync } from "node:fs";
import { join } from "node:path";
import { statOf } from "../../attempt/entries";
import { removeFolder, temporaryFolder } from "../../attempt/temporary";
import { PACKAGE_ROOT } from "../package-root";
import type { Jdk } from "./find-jdk";
import { QUICK_START, runTool } from "./run-tool";

const SOURCES = join(PACKAGE_ROOT, "src", "languages", "java", "driver");
const CACHE = join(PACKAGE_ROOT, "dist", "cache");
const JAR = "driver.jar";
const ARCHIVE = "javac.jsa";
const WARM_UP = {
  "A.java":
    "import java.util.*; class A { List<Integer> a = new ArrayList<>(); int b(int c) { for (int d : a) c += d; return c; } }",
};

const builds = new Map<string, Promise<string>>();

/** Where the package can't be written to, the driver lasts only as long as this process. */
function placeToBuild(): { cache: string; draft: string } {
  try {
    mkdirSync(CACHE, { recursive: true });
    return { cache: CACHE, draft: mkdtempSync(join(CACHE, "draft-")) };
  } catch {
    return { cache: temporaryFolder(), draft: temporaryFolder() };
  }
}

/** An archive of javac's classes shortens a compilation. Java does without, if there is none. */
async function archiveJavac(jdk: Jdk, built: string, draft: string): Promise<void> {
  const archive = join(draft, ARCHIVE);
  const flags = [...QUICK_START, `-XX:ArchiveClassesAtExit=${archive}`, "-cp", join(built, JAR)];
  await runTool(jdk, "java", [...flags, "driver.Compiler"], JSON.stringify(WARM_UP))
    .then(() => renameSync(archive, join(built, ARCHIVE)))
    .catch(() => undefined);
}

async function build(jdk: Jdk): Promise<string> {
  const files = readdirSync(SOURCES).map((name) => join(SOURCES, name));
  const hash = createHash("sha256").update(JSON.stringify([jdk, PACKAGE_ROOT]));
  for (const file of files) hash.update(readFileSync(file));
  const name = `java-${hash.digest("hex").slice(0, 16)}`;
  if (statOf(join(CACHE, name, JAR))) return join(CACHE, name);

  const { cache, draft } = placeToBuild();
  const [classes, whole, built] = [join(draft, "classes"), join(draft, name), join(cache, name)];
  try {
    const quickly = QUICK_START.map((flag) => `-J${flag}`);
    // Java's usual way to join strings is slow the first time, which is every time for us.
    await runTool(jdk, "javac", [...quickly, "-XDstringConcat=inline", "-d", classes, ...files]);
    mkdirSync(whole);
    await runTool(jdk, "jar", [...quickly, "cf", join(whole, JAR), "-C", classes, "."]);
    try {
      renameSync(whole, built);
    } catch (error) {
      // Another check has been building it too, and came first.
      if (statOf(join(built, JAR))) return built;
      throw error;
    }
    await archiveJavac(jdk, built, draft);
    return built;
  } finally {
    removeFolder(draft);
  }
}

/** The attempts of a room share one build. The cache may be emptied while `watch` runs. */
async function builtFor(jdk: Jdk): Promise<string> {
  const earlier = builds.get(jdk.home) ?? Promise.resolve(undefined);
  const latest = earlier
    .catch(() => undefined)
    .then((built) => (built && statOf(join(built, JAR)) ? built : build(jdk)));
  builds.set(jdk.home, latest);
  return latest;
}

/**
 * The flags with which `java` finds the driver's classes.
 * @throws Unloadable
 */
export async function driverFlags(jdk: Jdk): Promise<{ toPlay: string[]; toCompile: string[] }> {
  const built = await builtFor(jdk);
  const toPlay = [...QUICK_START, "-cp", join(built, JAR)];
  const archive = join(built, ARCHIVE);
  return {
    toPlay,
    toCompile: statOf(archive) ? [...toPlay, `-XX:SharedArchiveFile=${archive}`] : toPlay,
  };
}
