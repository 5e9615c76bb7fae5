import { expect } from "chai";
import { fitted, sharedFolderOf } from "./name-column";

describe("a column of names", () => {
  it("keeps both ends of a long name, and counts a wide letter as two", () => {
    expect(fitted("attempt-number-12", 8)).to.equal("atte…-12");
    expect(fitted("李明", 6)).to.equal("李明  ");
  });

  it("leaves out a shared folder only where the paths are long", () => {
    const folderOf = (folder) => sharedFolderOf([{ path: `${folder}a` }, { path: `${folder}b` }]);
    const long = "the/submissions/of/the/spring/class/";
    expect([folderOf("room/"), folderOf(long)]).to.eql(["", long]);
  });
});
