import { expect } from "chai";
import { fileMask, namesIn, pathMask } from "./path-masks";

describe("masks of paths", () => {
  it("take out known paths, and what looks like a path or an address", () => {
    const mask = pathMask(["/data/room/7", "room\\7", "."]);
    const text = String.raw`/data/room/7 room/7 C:\Users\q\g.js ~/q /home/q/x https://example.com/q q@example.com`;
    expect(mask(text)).to.equal("… … … … … … …");
    const code = "a / b / c; x = /spare/g; // 5/5/5/ X";
    expect(mask(code)).to.equal(code);
  });

  it("take no extension for a name, and no name for an extension", () => {
    const paths = ["ida.lime/Game.java", "jo.tar.gz", "uma.poe"];
    expect(paths.flatMap(namesIn)).to.eql(["ida.lime", "Game", "jo", "uma.poe"]);
  });

  it("give each file one alias, in imports and in messages", () => {
    const mask = fileMask(["src/game.ts", "src/frame.ts", "old/game.ts"]);
    expect(
      mask(`from "./frame.js"; from '../x/y'; src/game.ts:3 frame.ts old/game.ts frame.total`),
    ).to.equal(`from "./file-2"; from './…'; file-1.ts:3 file-2.ts file-3.ts frame.total`);
  });
});
