// A download from Canvas or Moodle says whose each file or folder is by how it names it.
import { copyFileSync, symlinkSync } from "node:fs";
import { basename, join, parse } from "node:path";
import { whyFailed } from "./errors";
import { LARGEST_FILE_BYTES } from "./read-text";
import { statOf, type FolderEntry } from "./entries";
import { readText } from "./read-text";
import { temporaryFolder } from "./temporary";

/** doeann_LATE_1001_50001_game.js, or doeann_1001_text.html for what was typed into the site. */
const CANVAS =
  /^(?<person>[^.].*?)_(?:late_)?(?<id>[1-9]\d*)_(?:(?<serial>[1-9]\d{2,})_(?<original>.+)|(?:text|link)\.html)$/i;
/** The folder "Ann Doe_7001_assignsubmission_file_", or that and then a file's name. */
const MOODLE =
  /^(?<person>[^.].*?)_(?<id>\d+)_assignsubmission_(?:file_?(?<original>.*)|onlinetext.*)$/;
/** Canvas calls a second game.js game-1.js. */
const RESUBMITTED = /-\d+(?=\.\w+$)/;

interface Upload extends FolderEntry {
  /** The name that its owner gave it. Empty for Moodle's folder, and absent for typed text. */
  readonly original?: string;
  /** Canvas numbers files in the order in which they came. */
  readonly serial?: number;
}

/** All that one person handed in. */
export interface Submission {
  /** With the id after it, if two people share it. */
  readonly person: string;
  readonly id: string;
  readonly uploads: readonly Upload[];
}

export function submissionsAmong(entries: readonly FolderEntry[]): Submission[] {
  const byOwner = new Map<string, Submission>();
  for (const entry of entries) {
    const parts = (MOODLE.exec(entry.name) ?? CANVAS.exec(entry.name))?.groups;
    if (!parts) continue;
    const { person, id, original, serial } = parts;
    const upload = { ...entry, original, serial: serial ? Number(serial) : undefined };
    const earlier = byOwner.get(`${person}_${id}`)?.uploads ?? [];
    byOwner.set(`${person}_${id}`, { person, id, uploads: [...earlier, upload] });
  }
  const all = [...byOwner.values()];
  return [...byOwner].map(([nameAndId, own]) =>
    all.some((other) => other !== own && other.person === own.person)
      ? { ...own, person: nameAndId }
      : own,
  );
}

/** Without Canvas's number for a resubmission, unless the code itself speaks of "part-1". */
function nameToRestore({ name, original, serial }: Upload, texts: readonly string[]): string {
  if (!original) return name;
  const isMeant = texts.some((text) => text.includes(`/${parse(original).name}`));
  return serial === undefined || isMeant ? original : original.replace(RESUBMITTED, "");
}

function textOf({ path }: Upload): string {
  try {
    return statOf(path)!.size < LARGEST_FILE_BYTES ? readText(path) : "";
  } catch {
    // A folder has no text, and a file that can't be read is reported when it is copied.
    return "";
  }
}

/**
 * One folder with a person's work under its own names, so that their imports hold.
 * Loose files are copied into a temporary one: the download is left as it is.
 */
export function gather({ uploads }: Submission): { folder: string; notes: string[] } {
  const handedIn = uploads.filter(({ original }) => original !== undefined);
  if (handedIn.length === 1 && handedIn[0].isFolder) return { folder: handedIn[0].path, notes: [] };

  const folder = temporaryFolder();
  const texts = handedIn.map(textOf);
  const notes = (handedIn.length > 0 ? [] : uploads).map(
    ({ name }) => `Passed over ${name}: it is typed text or a link. Ask for the code as a file.`,
  );
  for (const upload of handedIn.toSorted((a, b) => (b.serial ?? 0) - (a.serial ?? 0))) {
    const copy = join(folder, nameToRestore(upload, texts));
    try {
      if (statOf(copy))
        notes.push(`Passed over ${upload.name}: there is a later ${basename(copy)}.`);
      else if (upload.isFolder) symlinkSync(upload.path, copy, "junction");
      else copyFileSync(upload.path, copy);
    } catch (error) {
      notes.push(`Passed over ${upload.name}: ${whyFailed(error)}.`);
    }
  }
  return { folder, notes };
}
