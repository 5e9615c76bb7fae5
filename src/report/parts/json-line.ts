/** One JSON document on one line. C1 controls are escaped too, as a terminal would obey them. */
export const jsonLine = (document: object): string =>
  `${JSON.stringify({ format: 1, ...document }).replace(/[\u007f-\u009f]/g, (control) => `\\u00${control.charCodeAt(0).toString(16)}`)}\n`;
