// The slow tier: browsers, installs, real test runners, --thorough and mutation.
module.exports = {
  ...require("../.mocharc.js"),
  spec: ["{src,test}/**/*.e2e.ts"],
  timeout: 900_000,
};
