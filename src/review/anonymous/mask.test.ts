import { expect } from "chai";
import { fileMask, nameMask, namePattern, pathMask } from "./mask";

describe("masks", () => {
  it("take a name out however it is cased or joined, and each telling word of it", () => {
    const mask = nameMask(namePattern(["quince-tree", "Zoë", "attempt-3", "望月"]));
    expect(
      mask("// Quince Tree, QUINCE_TREE, myquincegame, TreeGame, zoë, attempt 3, 望月"),
    ).to.equal("// Anon, Anon, myanon2game, Anon3Game, anon4, anon5, anon6");
  });

  it("leave code readable where a folder is named like a word of it", () => {
    const mask = nameMask(
      namePattern(["bowling-game", "src", "a", "12", "1-0", "max", "al", "c++ (copy)"]),
    );
    const code = "class BowlingGame { total = Math.max(a, 12, 10); all = final; }";
    expect(mask(code)).to.equal(code);
    expect(mask("by Max and Al")).to.equal("by Anon and Anon2");
  });

  it("take out known paths, and what looks like a path or an address", () => {
    const mask = pathMask(["/data/room/7", "room\\7", "."]);
    const text = String.raw`/data/room/7 room/7 C:\Users\q\g.js ~/q /home/q/x https://example.com/q q@example.com`;
    expect(mask(text)).to.equal("… … … … … … …");
    const code = "a / b / c; x = /spare/g; // 5/5/5/ X";
    expect(mask(code)).to.equal(code);
  });

  it("give each file one alias, in imports and in messages", () => {
    const mask = fileMask(["src/game.ts", "src/frame.ts", "old/game.ts"]);
    expect(
      mask(`from "./frame.js"; from '../x/y'; src/game.ts:3 frame.ts old/game.ts frame.total`),
    ).to.equal(`from "./file-2"; from './…'; file-1.ts:3 file-2.ts file-3.ts frame.total`);
  });
});
