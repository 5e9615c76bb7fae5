import { expect } from "chai";
import { testStyleOf } from "./syntax";

describe("Writing a test for pytest", () => {
  function refusalAmong(tests: string) {
    const style = testStyleOf(tests);
    return style.test("refuses 11", style.throws("game.roll(11)"));
  }

  it("imports pytest if the test needs it, and the attempt's tests do not have it", () => {
    expect(refusalAmong("from game import Game\n")[0]).to.equal("import pytest");
    expect(refusalAmong("import pytest\r\n")[0]).to.equal("def test_refuses_11():");
    expect(testStyleOf("").test("scores 0", ["assert total == 0"])).to.not.include("import pytest");
  });
});
