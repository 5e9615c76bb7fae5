// The slow tier: browsers, installs, real test runners, --thorough and mutation.
module.exports = {
  ...require("../.mocharc.js"),
  spec: ["{src,test}/**/*.e2e.ts"],
  parallel: false,
  timeout: 900_000,
};
