// The rule: a test is green or red in the harness only if it is so in its own runner.
import { expect } from "chai";
import { folderWith } from "../scratch";
import { PROJECTS, runInHarness, statusIn } from "./projects/all";
import { install, runForReal } from "./runners";

describe("the harness and the real runners", () => {
  before(install);

  for (const [runner, projects] of Object.entries(PROJECTS)) {
    for (const [name, files] of Object.entries(projects)) {
      it(`agree on ${runner}: ${name}`, async () => {
        const folder = folderWith(files);
        const ours = await runInHarness(folder);
        const isGreen = (await ours.overall()) === "green";
        const real = runForReal(folder);

        const realStatus = (title: string) =>
          /^(passed|failed)$/.exec(real.statuses.get(title))?.[0] ?? "skipped";
        const supported = ours.statuses.filter(([title]) => statusIn(title) !== "unsupported");
        const comparable = real.statuses.size > 0 ? supported : [];
        expect(comparable).to.deep.equal(comparable.map(([title]) => [title, realStatus(title)]));
        expect(isGreen, "green as a whole").to.equal(real.isGreen);

        const lost = [...real.statuses.keys()].filter(
          (title) => statusIn(title) === "failed" && !ours.statuses.some(([own]) => own === title),
        );
        expect(lost, "red tests that the harness never saw").to.deep.equal([]);
      });
    }
  }
});
