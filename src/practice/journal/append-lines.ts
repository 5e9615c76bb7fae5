import {
  closeSync,
  constants,
  fstatSync,
  lstatSync,
  openSync,
  readSync,
  writeFileSync,
} from "node:fs";

const NEWLINE = 0x0a;

function endsInMidLine(descriptor: number): boolean {
  const { size } = fstatSync(descriptor);
  const last = Buffer.alloc(1);
  return size > 0 && readSync(descriptor, last, 0, 1, size - 1) === 1 && last[0] !== NEWLINE;
}

/** Writing through a link could change a file that is not the attempt's. */
export const isLink = (file: string): boolean =>
  lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink() ?? false;

/** Adds whole lines to a file. With `mayCreate`, one that is missing is made. */
export function appendLines(file: string, lines: string, mayCreate: boolean = false): void {
  const { O_RDWR, O_APPEND, O_CREAT } = constants;
  const descriptor = openSync(file, O_RDWR | O_APPEND | (mayCreate ? O_CREAT : 0));
  try {
    // A torn last line is ended first, so that it does not take these with it.
    const start = endsInMidLine(descriptor) ? "\n" : "";
    // One write in append mode: the lines of two writers can't mix or replace each other.
    writeFileSync(descriptor, start + lines);
  } finally {
    closeSync(descriptor);
  }
}
