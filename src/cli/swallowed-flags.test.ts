import { expect } from "chai";
import { run } from "../../test/run";
import { folderWith } from "../../test/scratch";

const NPM = {
  npm_command: "run-script",
  npm_config_user_agent: "npm/10.8.2 node/v20.20.2",
  npm_lifecycle_event: "kata",
};

describe("a flag that npm kept for itself", () => {
  const KEPT = {
    "--min": [["grade", "absent", "80"], { npm_config_min: "true" }],
    "--hint": [["check", "absent"], { npm_config_hint: "2" }],
    "--no-journal": [["check", "absent"], { npm_config_journal: "" }],
    "--timeout": [["check", "absent", "--all"], { npm_config_timeout: "5" }],
    "--format": [["check", "absent", "json"], {}],
  };
  for (const [flag, [args, trace]] of Object.entries(KEPT)) {
    it(`stops the command, and says how to give it: ${flag}`, async () => {
      const { status, stderr } = await run(args, { env: { ...NPM, ...trace } });
      expect(stderr).to.include(`npm kept ${flag} for`).and.include(`npm run kata '--' `);
      expect(status).to.equal(2);
    });
  }

  it("is found in the log of an npm that leaves no other trace", async () => {
    const stderrAfter = async (log: string) => {
      const npm_config_cache = folderWith({ "_logs/debug-0.log": log });
      const npm = { npm_config_user_agent: "npm/11.16.0", npm_config_min_release_age: "7" };
      return (await run(["grade", "absent"], { env: { ...NPM, ...npm, npm_config_cache } })).stderr;
    };
    const withMin = '9 verbose argv "run" "kata" "--min" "80"\n';
    expect(await stderrAfter(withMin)).to.include("npm kept --min");
    expect(await stderrAfter(`${withMin}10 verbose exit 2\n`)).not.to.include("npm kept");
    expect(await stderrAfter('9 verbose argv "run" "kata"\n')).not.to.include("npm kept");
  });

  const SETTINGS = {
    "an .npmrc's timeout": [[], { npm_config_timeout: "60000" }],
    "a format's name as another flag's value": [["--score", "text"], {}],
    "a flag that also arrived": [["--all", "--format", "json"], { npm_config_all: "true" }],
    "another package manager's setting": [
      [],
      { npm_config_all: "1", npm_config_user_agent: "pnpm/" },
    ],
  };
  for (const [what, [flags, trace]] of Object.entries(SETTINGS)) {
    it(`is not ${what}`, async () => {
      const { stderr } = await run(["check", "absent", ...flags], { env: { ...NPM, ...trace } });
      expect(stderr).to.include("absent").and.not.include("npm kept");
    });
  }
});
