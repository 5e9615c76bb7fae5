import { gameClass } from "./scorers";
import { folderWith } from "./scratch";

export const command = `"${process.execPath}" driver.cjs`;

/** A folder with a program that speaks the protocol. `first` may answer a request in its place. */
export const speaking = (first = "", game = gameClass()) =>
  folderWith({
    "driver.cjs": `${game}
      const games = {};
      let replies = "";
      const say = (text) => void (replies += text + "\\n");
      function answer(verb, id, pins) {
        ${first};
        if (verb === "new") games[id] = new Game();
        if (verb === "roll") games[id].roll(Number(pins));
        say(verb === "score" ? "= " + games[id].score() : "= ok");
      }
      let flush = () => { process.stdout.write(replies); replies = ""; };
      const lines = require("node:readline").createInterface({ input: process.stdin });
      lines.on("line", (line) => { if (!replies) setImmediate(() => flush()); answer(...line.split(" ")); });`,
  });
