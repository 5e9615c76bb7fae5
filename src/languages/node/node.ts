// JavaScript and TypeScript, which run in a child process of Node's.
import { relativeTo } from "../../attempt/layout";
import type { Analysis, Language } from "../language";
import { loadBundle } from "../package-root";
import { compile } from "./compile/compile";
import type * as Offences from "./constraints/offences.bundle";
import { NODE_FILES, isSourceName } from "./files";
import type * as Measuring from "./measures.bundle";
import { NodeChild } from "./node-child";
import { openNodeRunner } from "./node-runner";
import { testSuiteOf } from "./tests/test-suite";
import { hasTypes, typeErrorsIn } from "./types/type-check";
import { JAVASCRIPT_STARTER } from "./starter";

const analysis: Analysis = {
  async ownSource(layout) {
    const { sources } = await compile(layout);
    // A loose file may import the attempt beside it, which is not its own.
    const isAnothers = (file: string): boolean =>
      !layout.entries.includes(file) && Boolean(layout.choices.looseAttempts?.includes(file));
    return sources
      .filter(
        ({ absolute, isPackage }) => !isPackage && isSourceName(absolute) && !isAnothers(absolute),
      )
      .map(({ absolute, text }) => ({ file: relativeTo(layout.folder, absolute), text }));
  },
  offencesIn: (files, constraint) =>
    loadBundle<typeof Offences>("offences").offencesIn(files, constraint),
  measuresOf: (files) => loadBundle<typeof Measuring>("measures").measuresOf(files),
  typeErrorsIn: async (layout, scorerFile) =>
    hasTypes(layout) ? typeErrorsIn(layout, scorerFile) : undefined,
};

export const NODE: Language = {
  name: "JavaScript and TypeScript",
  files: NODE_FILES,
  open: (layout, sandbox, limits) => openNodeRunner(layout, sandbox.keep(NodeChild), limits),
  tests: (layout, sandbox) => testSuiteOf(layout, sandbox.keep(NodeChild)),
  analysis,
  starter: JAVASCRIPT_STARTER,
};
