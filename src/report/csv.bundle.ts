// A bundle of its own, so that other formats don't pay for loading a CSV library.
export { checkCsv } from "./check/verdict-csv";
export { gradeCsv } from "./grade/grade-csv";
