import { expect } from "chai";
import { noticesFor } from "../scripts/notices.js";

describe("the notice of a bundled package", () => {
  const noticeOf = (name: string) => noticesFor([`node_modules/${name}/index.js`]);

  it("is found whatever its file is called", () => {
    expect(noticeOf("jasmine-core")).to.include("Pivotal Labs");
  });

  it("has the terms in full where the package only names them", () => {
    expect(noticeOf("tiny-case")).to.match(
      /Copyright[^]*Permission is hereby[^]*THE\sSOFTWARE\.\n$/,
    );
    expect(noticeOf("spdx-exceptions"))
      .to.include("licenses/by/3.0")
      .and.include("Linux Foundation");
  });
});
