import { expect } from "chai";
import { clipped, paragraph, plain } from "./ink";
import { jsonLine } from "./json-line";
import { junitOf } from "./junit";
import { spreadsheetOf } from "./spreadsheet";

describe("a user's text", () => {
  it("can't steer the terminal", () => {
    expect(plain("\x1b[2J\u202eZoë")).to.equal("\\u001b[2J\\u202eZoë");
    expect(paragraph("one\r\n  two three", { width: 9 }, 2)).to.eql(["  one two", "  three"]);
  });

  it("is cut between letters", () => {
    expect(clipped("🎳🎳🎳🎳", 3)).to.equal("🎳🎳…");
  });

  it("comes back whole from one line of JSON", () => {
    const line = jsonLine({ path: "a\n\u009b" });
    expect(line).to.match(/^[ -~]+\n$/);
    expect(JSON.parse(line).path).to.equal("a\n\u009b");
  });

  it("is no markup and no entity in JUnit's XML", () => {
    const result = { kind: "failure", message: '"&lt;', details: "</failure>" };
    expect(junitOf([{ name: "<a>", properties: {}, tests: [{ name: "spare", result }] }]))
      .to.include('name="&lt;a&gt;"')
      .and.include('message="&quot;&amp;lt;">&lt;/failure&gt;<');
  });

  it("is no formula in a spreadsheet", () => {
    expect(spreadsheetOf(["a", "b"], [["=1", "x;=1"]])).to.equal(`a,b\n'=1,"x;=1"\n`);
  });
});
