import { expect } from "chai";
import { gameClass } from "./scorers";
import { folderWith } from "./scratch";
import { documents, score } from "./score-command";

describe("score --with", () => {
  it("lets an attempt that hangs, throws or won't load cost only its own row", async () => {
    const cwd = folderWith({
      "a/game.js": gameClass(),
      "b/game.js": gameClass({ roll: "while (pins === 10);" }),
      "c/game.js": "class {",
      "d/game.js": gameClass({ roll: 'if (pins === 4) throw new Error("no")' }),
      "e/game.js": gameClass(),
    });
    const { status, stdout } = await score(["--with", "."], { cwd, input: "X 34\n12" });
    const [first, second] = documents(stdout).map(({ attempts }) => attempts);
    const outcomes = (attempts) => attempts.map(({ outcome }) => outcome).join(" ");

    expect(status).to.equal(1);
    expect(outcomes(first)).to.equal("agrees stopped unloadable disagrees agrees");
    expect(outcomes(second)).to.equal("agrees agrees unloadable agrees agrees");
    expect(first[1].message).to.match(/^roll\(\) never finished.* on ball 1\.$/);
    expect(first[4]).to.deep.equal({ path: "e", outcome: "agrees", actual: 24 });
  });
});
