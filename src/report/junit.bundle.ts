// A bundle of its own, so that other formats don't pay for loading an XML library.
export { checkJunit } from "./check/verdict-junit";
export { gradeJunit } from "./grade/grade-junit";
