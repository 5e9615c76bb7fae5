import { expect } from "chai";
import { run } from "../../test/run";

const helpOf = async (command: string) => (await run([command, "--help"])).stdout;

/** The long options under each heading. */
const groupsIn = (help: string) =>
  help
    .split("\n\n")
    .map((group) => group.match(/(?<=^ {2})--[a-z-]+/gm))
    .filter(Boolean);

describe("--help", () => {
  const EVERYDAY = {
    check: "--hint --all --as-test",
    new: "--style --language --minutes",
    watch: "--tdd --hint --all --as-test",
    history: "--run --format",
    grade: "--hint --all --spec",
    review: "--out --anonymous --hint --each",
    score: "--with --padded",
    play: "--seed",
  };
  for (const [command, everyday] of Object.entries(EVERYDAY))
    it(`of ${command} leads with the everyday options, and fits 80 columns`, async () => {
      const help = await helpOf(command);
      expect(groupsIn(help)[0].join(" ")).to.equal(everyday);
      expect(groupsIn(help).filter((group) => group.length > 9)).to.deep.equal([]);
      expect(help.split("\n").filter((line) => line.length > 80)).to.deep.equal([]);
    });

  for (const command of ["grade", "review"])
    it(`of ${command} offers no level of hint, since there is only one`, async () => {
      expect(await helpOf(command)).to.match(/--hint {2}/);
      expect((await run([command, "--hint=2", "absent"])).stderr).to.include("unknown option");
      expect((await run([command, "--hint", "absent"])).stderr).to.match(/no file.*absent/);
    });
});
