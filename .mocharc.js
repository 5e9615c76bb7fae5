const { availableParallelism } = require("node:os");

// Mocha adds the files that it is given to those of its config, so the list steps aside for them.
const namesFiles = process.argv.slice(2).some((word) => word.endsWith(".ts"));

module.exports = {
  require: ["./scripts/set-up.js", "ts-node/register"],
  spec: namesFiles ? [] : ["{src,test,features}/**/*.test.ts", "katas/attempt-[123]/**/*.test.ts"],
  // The real runners are installed in test/, and ship tests of their own.
  ignore: ["**/node_modules/**"],
  reporter: namesFiles ? "spec" : "dot",
  parallel: !namesFiles,
  jobs: Math.min(availableParallelism(), 4),
  timeout: 60_000,
};
