import { costBetween, type Cost } from "../../practice/history/cost";
import { replayOf, type Replayed } from "../../practice/history/replay";
import type { Group } from "../../review/groups";
import type { Exhibit } from "../../review/review";
import { html, type Html } from "./html";

/** An attempt's place in the page. */
export interface PageEntry extends Exhibit {
  /** Its name in a link: "amber" in #attempt/amber. */
  readonly slug: string;
  readonly group: Group;
  readonly replay: readonly Replayed[];
  readonly cost?: Cost;
}

export function entriesOf(exhibits: readonly Exhibit[], groups: readonly Group[]): PageEntry[] {
  const groupOf = new Map(groups.flatMap((group) => group.members.map((index) => [index, group])));
  return exhibits.map((exhibit, index) => ({
    ...exhibit,
    slug: encodeURIComponent(exhibit.link),
    group: groupOf.get(index)!,
    replay: replayOf(exhibit.steps, exhibit.change?.start),
    cost: exhibit.change && costBetween(exhibit.change.start, exhibit.change.end),
  }));
}

export const linkTo = ({ slug, label }: PageEntry): Html =>
  html`<a href="#attempt/${slug}">${label}</a>`;
