// A bundle of its own, so that other formats don't pay for loading an XML library.
export { checkJunit } from "./verdict-junit";
export { gradeJunit } from "./grade-junit";
