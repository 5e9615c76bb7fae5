// One view is shown at a time, and the address says which: #mistakes, #attempt/amber, #compare/amber/jade.
import { all, one, slugs } from "./elements";
import { applyHiding } from "./review-first";
import { showPair, type Pair } from "./side-by-side";

/** The attempt last looked at, from which "next" and "side by side" go on. */
let latest: string | undefined;

export const currentView = (): HTMLElement => one(".view.current");

export function neighbour(step: 1 | -1, from: string | undefined = latest): string {
  const known = slugs();
  const index = from === undefined ? Math.min(0, -step) : known.indexOf(from);
  return known.at((index + step) % known.length)!;
}

function pairFor(asked: readonly string[]): Pair {
  const [first, second] = asked.filter((slug) => slugs().includes(slug));
  const left = first ?? latest ?? slugs()[0];
  return [left, second ?? neighbour(1, left)];
}

/** Shows what the address names, or else the overview. */
export function render(): void {
  const name = location.hash.slice(1);
  const [kind, ...asked] = name.split("/");
  const views = all(".view");
  const view = views.find(({ id }) => id === name || id === kind) ?? views[0];
  for (const each of views) each.classList.toggle("current", each === view);
  for (const link of all<HTMLAnchorElement>("nav a"))
    link.setAttribute("aria-current", link.hash === `#${view.id}` ? "page" : "false");
  if (view.id === "compare") showPair(pairFor(asked));
  else latest = view.dataset.attempt;
  document.title = `${one("h2", view).textContent} · ${one("h1").textContent}`;
  applyHiding();
}

/** For the keyboard and a screen reader: the next Tab goes on from the top of the view. */
export function focusView(): void {
  one("h2", currentView()).focus({ preventScroll: true });
}
