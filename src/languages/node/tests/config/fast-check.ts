// Which fast-check runs an attempt's properties. Its versions differ on what `assert` returns.
import { createRequire } from "node:module";
import { join } from "node:path";
import { __version as OUR_VERSION } from "fast-check";
import { parse } from "jsonc-parser";
import { glanceAt } from "../../../../attempt/read-text";
import type { Project } from "./project";

function installedFor(folder: string): string | undefined {
  const places = createRequire(join(folder, "package.json")).resolve.paths("fast-check") ?? [];
  return places
    .map((place) => parse(glanceAt(join(place, "fast-check", "package.json")))?.version)
    .find(Boolean);
}

/** Ours stands in only for the very same version, or for one of its kind that is not installed. */
export function mayUseOurFastCheck(project: Project): boolean {
  const installed = installedFor(project.folder);
  const asked = project.majorOf("fast-check");
  if (installed) return installed === OUR_VERSION;
  return asked === undefined || asked === parseInt(OUR_VERSION);
}
