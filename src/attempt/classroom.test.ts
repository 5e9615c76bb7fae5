import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect } from "chai";
import { folderWith } from "../../test/scratch";
import { findAttempts } from "../languages/find-attempts";
import { locate } from "../languages/locate";
import { checkFiles } from "../../test/scorers";

/** Each attempt's path, and the text of each of its files. */
function rowsOf(files, paths = ["."], each = false) {
  const { attempts, notes } = findAttempts(paths, folderWith(files), each);
  const textsIn = (folder) =>
    Object.fromEntries(
      readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "utf8")]),
    );
  const rows = attempts.map(({ path, absolute }) => [path, textsIn(absolute)]);
  return { rows: Object.fromEntries(rows), notes };
}

describe("a classroom download", () => {
  const CANVAS = {
    "limeida_11_901_game.js": "1",
    "limeida_11_902_my_rules.js": "2",
    "o_pearjo_LATE_12_903_game-2.js": "3",
    "o_pearjo_LATE_12_904_game.test-2.js": "4",
    "plumli_13_text.html": "5",
  };

  for (const each of [true, false]) {
    it(`from Canvas has a row a person, under their own file names, ${each ? "with" : "without"} --each`, () => {
      expect(rowsOf(CANVAS, ["."], each).rows).to.eql({
        limeida: { "game.js": "1", "my_rules.js": "2" },
        o_pearjo: { "game.js": "3", "game.test.js": "4" },
        plumli: {},
      });
    });
  }

  it("is left as it is, and one person can be asked for by the path of their row", () => {
    const cwd = folderWith(CANVAS);
    const { attempts } = findAttempts(["limeida", "."], cwd);
    expect(attempts.map(({ path }) => path)).to.eql(["limeida", "o_pearjo", "plumli"]);
    expect(readdirSync(cwd)).to.have.members(Object.keys(CANVAS));
    expect(() => findAttempts(["nobody"], cwd)).to.throw("There is no file or folder at nobody");
  });

  it("says why someone who only typed an answer has no code", () => {
    expect(rowsOf(CANVAS).notes).to.eql([
      "Passed over plumli_13_text.html: it is typed text or a link. Ask for the code as a file.",
    ]);
  });

  it("takes the later of two uploads, and keeps a number that an import asks for", () => {
    const later = 'import "./part-1"';
    const files = { "a_1_999_game.js": "", "a_1_1000_game-1.js": later, "a_1_998_part-1.js": "" };
    expect(rowsOf(files, ["."], true)).to.eql({
      rows: { a: { "game.js": later, "part-1.js": "" } },
      notes: ["Passed over a_1_999_game.js: there is a later game.js."],
    });
  });

  it("knows Canvas's names under anonymous grading", () => {
    const files = {
      "anon_aB3xZ_50001_game.js": "1",
      "LATE_anon_aB3xZ_50002_my_rules.js": "2",
      "LATE_anon_12345_50003_game.js": "3",
    };
    expect(rowsOf(files).rows).to.eql({
      anon_aB3xZ: { "game.js": "1", "my_rules.js": "2" },
      anon_12345: { "game.js": "3" },
    });
  });

  it("restores a second upload's name, wherever Canvas put its number or UUID", () => {
    const uuid = "3f2b8c1e-7a44-4d0b-9c55-0e1f2a3b4c5d";
    const files = {
      "a_1_901_rules-1.model.js": "",
      [`a_1_902_game-${uuid}.js`]: 'import "./part-1"',
      [`a_1_903_game-${uuid}.test.js`]: "",
      [`a_1_904_part-1-${uuid}.js`]: "",
    };
    const { a } = rowsOf(files, ["."], true).rows;
    expect(a).to.have.keys("rules.model.js", "game.js", "game.test.js", "part-1.js");
  });

  it("tells the numbers in a group's name, or in a file's, from Canvas's own", () => {
    const namesIn = (...names) => {
      const { rows } = rowsOf(Object.fromEntries(names.map((name) => [name, ""])), ["."], true);
      return Object.entries(rows).map(([person, files]) => `${person}: ${Object.keys(files)}`);
    };
    expect(namesIn("team_2_1003_50005_game.js")).to.eql(["team_2: game.js"]);
    expect(namesIn("cs_101_1003_50005_a.js", "cs_101_1003_50006_b.js")).to.eql([
      "cs_101: a.js,b.js",
    ]);
    expect(
      namesIn("cs_101_1003_50005_a.js", "ida_7_50006_2024_a.js", "pin_pals_2_LATE_9_50007_a.js"),
    ).to.have.members(["cs_101: a.js", "ida: 2024_a.js", "pin_pals_2: a.js"]);
  });

  it("keeps namesakes apart, in Moodle's folders or its flat files", () => {
    expect(
      rowsOf({
        "Ida Lime_1_assignsubmission_file_/game.js": "1",
        "Ida Lime_1_assignsubmission_onlinetext_/onlinetext.html": "",
        "Ida Lime_2_assignsubmission_file/game.js": "2",
        "Jo Péar_3_assignsubmission_file_part-1.js": "3",
      }).rows,
    ).to.eql({
      "Ida Lime_1": { "game.js": "1" },
      "Ida Lime_2": { "game.js": "2" },
      "Jo Péar": { "part-1.js": "3" },
    });
  });

  it("asks for an archive to be unpacked, and then takes the folder beside it", () => {
    const layoutAmong = (files) => {
      const cwd = folderWith({ "a_1_901_kata.zip": "", ...files });
      return locate(findAttempts(["."], cwd, true).attempts[0].absolute, {}).layout;
    };
    expect(() => layoutAmong({})).to.throw("kata.zip: unpack it");
    expect(layoutAmong({ "a_1_901_kata/src/game.js": "" }).sources).to.have.length(1);
  });

  it("says so of work in another language", async () => {
    expect((await checkFiles({ "src/Game.cs": "class Game {}" })).message).to.include(
      "(src/Game.cs): check it with --command",
    );
  });

  it("is not seen in dates, or in the names of photos", () => {
    const photos = { "Shot_20240101_101500_a.jpg": "", "Shot_20240102_101500_a.jpg": "" };
    expect(rowsOf({ ...photos, "game.js": "" }).rows).to.have.keys(".");
    const dated = { "kata_2024_12_26/game.js": "", "kata_2024_12_27/game.js": "" };
    expect(rowsOf(dated, ["."], true).rows).to.have.keys("kata_2024_12_26", "kata_2024_12_27");
  });
});
