// One view is shown at a time, and the address says which: #mistakes, #attempt/amber, #compare/amber/jade.
import { all, one, slugs } from "./elements";
import { decoded, destinationOf } from "./links";
import { applyHiding } from "./review-first";
import { showPair, type Pair } from "./side-by-side";
import { showStep } from "./steps";

/** The attempt last looked at, from which "next" and "side by side" go on. */
let latest: string | undefined;

export const currentView = (): HTMLElement => one(".view.current");

export function neighbour(step: 1 | -1, from: string | undefined = latest): string {
  const known = slugs();
  const index = from === undefined ? Math.min(0, -step) : known.indexOf(from);
  return known.at((index + step) % known.length)!;
}

function pairFor([first, second]: readonly string[]): Pair {
  const left = first ?? latest ?? slugs()[0];
  return [left, second ?? neighbour(1, left)];
}

/** The address gets both names, so that Back and a reload show the same two. */
function compare(pair: Pair): void {
  showPair(pair);
  history.replaceState(history.state, "", `#compare/${pair.join("/")}`);
}

/** Shows what the address names. */
export function render(): void {
  const { id, attempts, step } = destinationOf(location.hash);
  if (step) showStep(attempts[0], step);
  const views = all(".view");
  const view = views.find((each) => each.id === id) ?? one("#unknown");
  one("#unknown code").textContent = view.id === "unknown" ? decoded(location.hash) : "";
  for (const each of views) each.classList.toggle("current", each === view);
  for (const link of all<HTMLAnchorElement>("nav a"))
    link.setAttribute("aria-current", link.hash === `#${view.id}` ? "page" : "false");
  if (view.id === "compare") compare(pairFor(attempts));
  else latest = view.dataset.attempt;
  document.title = `${one("h2", view).textContent} · ${one("h1").textContent}`;
  applyHiding();
}

/** For the keyboard and a screen reader: the next Tab goes on from the top of the view. */
export function focusView(): void {
  one("h2", currentView()).focus({ preventScroll: true });
}
