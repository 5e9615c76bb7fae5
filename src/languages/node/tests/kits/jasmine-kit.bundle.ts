// The package's main file reads its own folder, which a bundle does not have.
export { default as jasmineRequire } from "jasmine-core/lib/jasmine-core/jasmine.js";
