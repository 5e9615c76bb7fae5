import { expect } from "chai";
import { PROJECTS, runInHarness, statusIn } from "../../../../test/real-runners/projects/all";
import { folderWith } from "../../../../test/scratch";

// The slow tier holds the same projects against the real runners.
describe("a learner's tests get the results in their titles", () => {
  for (const [runner, projects] of Object.entries(PROJECTS)) {
    it(`in ${runner}`, async () => {
      const { statuses } = await runInHarness(folderWith(projects["its words"]));
      expect(statuses).to.have.length.above(10);
      expect(statuses).to.deep.equal(statuses.map(([title]) => [title, statusIn(title)]));
    });
  }
});
