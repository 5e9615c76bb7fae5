require("./scripts/set-up.js");

module.exports = {
  default: {
    // With ATTEMPT=path, only the spec runs, against that attempt.
    ...(process.env.ATTEMPT ? { paths: ["features/spec"] } : {}),
    requireModule: ["ts-node/register"],
    require: ["step_definitions/**/*.ts"],
    format: ["progress"],
  },
};
