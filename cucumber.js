require("./scripts/set-up.js");

/** Given no path, Cucumber runs everything in features/. */
const spec = {
  requireModule: ["ts-node/register"],
  require: ["step_definitions/**/*.{ts,js,cts,cjs}", "features/support/*.ts"],
  format: ["progress"],
};

module.exports = {
  default: spec,
  acceptance: { ...spec, paths: ["test/acceptance"], require: ["test/acceptance/*.ts"] },
};
