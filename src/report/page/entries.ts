import type { Group } from "../../review/groups";
import type { Exhibit } from "../../review/review";
import { html, type Html } from "./html";

/** An attempt's place in the page. */
export interface Entry extends Exhibit {
  /** Its name in a link: "amber" in #attempt/amber. */
  readonly slug: string;
  readonly group: Group;
}

export function entriesOf(exhibits: readonly Exhibit[], groups: readonly Group[]): Entry[] {
  const groupOf = new Map(groups.flatMap((group) => group.members.map((index) => [index, group])));
  const taken = new Set<string>();
  return exhibits.map((exhibit, index) => {
    const letters = exhibit.label.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
    const stem = letters.match(/[a-z\d]+/g)?.join("-") ?? "attempt";
    let slug = stem;
    for (let copy = 2; taken.has(slug); copy++) slug = `${stem}-${copy}`;
    taken.add(slug);
    return { ...exhibit, slug, group: groupOf.get(index)! };
  });
}

export const linkTo = ({ slug, label }: Entry): Html =>
  html`<a href="#attempt/${slug}">${label}</a>`;
