// Tells by the text of an error that the code reached for something that is not here.

const BROWSER =
  /^ReferenceError: (document|window|\$|jQuery|alert|prompt|localStorage|navigator) is not defined|^TypeError: window\./;
const TEST_RUNNER = /^ReferenceError: (describe|it|test) is not defined/;

export const lacksBrowser = (thrown: string): boolean => BROWSER.test(thrown);
export const lacksTestRunner = (thrown: string): boolean => TEST_RUNNER.test(thrown);
