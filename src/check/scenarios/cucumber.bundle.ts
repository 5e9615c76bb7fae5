// Cucumber as it is published, in one file because that loads far sooner. The steps register here too.
export * from "@cucumber/cucumber";
export { loadSteps, runFeatures } from "./run-features";
