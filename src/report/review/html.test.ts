import { expect } from "chai";
import { html } from "./html";

describe("a template of the review page", () => {
  it("escapes a value once, however deep it is", () => {
    const inner = html`<b title="${`"'`}">${["<i>&"]}</b>`;
    expect(html`<p>${[inner]}</p>`.markup).to.equal(
      '<p><b title="&#34;&#39;">&#60;i&#62;&#38;</b></p>',
    );
  });

  it("shows a 0, and nothing for false or undefined", () => {
    expect(html`${0}${false}${undefined}`.markup).to.equal("0");
  });
});
