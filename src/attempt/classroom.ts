// A download from Canvas or Moodle says whose each file or folder is by how it names it.
import { copyFileSync, symlinkSync } from "node:fs";
import { basename, join, parse } from "node:path";
import { canvasNames, firstNameOf, type UploadName } from "./canvas-names";
import { whyFailed } from "./errors";
import { statOf, type FolderEntry } from "./entries";
import { glanceOrNone } from "./read-text";
import { temporaryFolder } from "./temporary";

/** The folder "Ann Doe_7001_assignsubmission_file_", or that and then a file's name. */
const MOODLE =
  /^(?<person>[^.].*?)_(?<id>\d+)_assignsubmission_(?:file_?(?<original>.*)|onlinetext.*)$/;

type Upload = FolderEntry & Pick<UploadName, "original" | "serial">;

/** All that one person handed in. */
export interface Submission {
  /** With the id after it, if two people share it. */
  readonly person: string;
  readonly id: string;
  readonly uploads: readonly Upload[];
}

export function submissionsAmong(entries: readonly FolderEntry[]): Submission[] {
  const byOwner = new Map<string, Submission>();
  const fromCanvas = canvasNames(entries.map(({ name }) => name));
  for (const [index, entry] of entries.entries()) {
    const parts = (MOODLE.exec(entry.name)?.groups as UploadName | undefined) ?? fromCanvas[index];
    if (!parts) continue;
    const { person, id, original, serial } = parts;
    const upload = { ...entry, original, serial };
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

function nameToRestore({ name, original, serial }: Upload, texts: readonly string[]): string {
  if (!original) return name;
  const isMeant = (file: string): boolean =>
    texts.some((text) => text.includes(`/${parse(file).name}`));
  return serial === undefined ? original : firstNameOf(original, isMeant);
}

/**
 * One folder with a person's work under its own names, so that their imports hold.
 * Loose files are copied into a temporary one: the download is left as it is.
 */
export function gather({ uploads }: Submission): { folder: string; notes: string[] } {
  const handedIn = uploads.filter(({ original }) => original !== undefined);
  if (handedIn.length === 1 && handedIn[0].isFolder) return { folder: handedIn[0].path, notes: [] };

  const folder = temporaryFolder();
  const texts = handedIn.map(({ path }) => glanceOrNone(path));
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
