// One Cucumber for the runner and the steps alike.
export { Given, Then, When, defineParameterType, setWorldConstructor } from "@cucumber/cucumber";
export { loadSupport, runCucumber } from "@cucumber/cucumber/api";
