import { join } from "node:path";
import { expect } from "chai";
import { journalOf, started } from "../../../test/journals";
import { folderWith } from "../../../test/scratch";
import { lessonStateOf } from "./lesson-state";

const MET = { ...started(1), kind: "grade", caught: 1, total: 63, wrongTests: 0, met: true };

/** The lessons that count for the first of two met ones, side by side in this folder. */
function metIn(parent: string) {
  const files = [1, 2].flatMap((lesson) => [
    [`${parent}/${lesson}/kata.json`, JSON.stringify({ lesson })],
    [`${parent}/${lesson}/journal.jsonl`, journalOf(started(0), MET)],
  ]);
  const absolute = join(folderWith(Object.fromEntries(files)), parent, "1");
  return lessonStateOf({ isMet: true }, {}, { absolute }).after.progress.met;
}

describe("the progress shown with a lesson", () => {
  it("adds up the lessons in one person's katas", () => {
    expect(metIn("katas")).to.deep.equal([1, 2]);
  });

  it("takes nothing from the neighbours in a room's folder", () => {
    expect(metIn("submissions")).to.deep.equal([1]);
  });
});
