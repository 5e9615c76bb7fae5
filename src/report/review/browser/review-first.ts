// Which verdicts may be seen. The style sheet does the hiding, on screen and on paper alike.
import { all, one, root, slugs } from "./elements";
import { recall, remember } from "./memory";

const MODE = "review-first";
const revealed = new Set<string>();

export const isHiding = (): boolean => root.classList.contains(MODE);

export const mayShow = (slug: string): boolean => !isHiding() || revealed.has(slug);

/**
 * Runs before the body is read, so that no verdict flashes up. Back may lead to an address
 * from before the switch was turned on, so only a link that is followed afresh turns it off.
 */
export function startAsTheLinkSays(): void {
  const [{ type }] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const wasOn = type !== "navigate" && recall(MODE) === "true";
  root.classList.toggle(MODE, wasOn || new URLSearchParams(location.search).has(MODE));
}

/** Brings the page in line, and its address too: a reload hides everything, rather than show it. */
export function applyHiding(): void {
  for (const each of all("[data-attempt]"))
    each.classList.toggle("revealed", revealed.has(each.dataset.attempt!));
  root.classList.toggle("all-revealed", revealed.size === slugs().length);
  one(`[data-action=${MODE}]`).setAttribute("aria-checked", String(isHiding()));
  remember(MODE, String(isHiding()));
  const address = new URL(location.href);
  address.search = isHiding() ? MODE : "";
  if (address.href !== location.href) history.replaceState(history.state, "", address);
}

export function toggleHiding(): void {
  root.classList.toggle(MODE);
  revealed.clear();
}

export function toggleRevealed(slug: string): void {
  if (isHiding() && !revealed.delete(slug)) revealed.add(slug);
}
