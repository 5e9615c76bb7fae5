/** A script or style sheet for the browser, which scripts/build.js bundles and hands over as text. */
declare module "inline:*" {
  const text: string;
  export default text;
}
