// The review page's script. It runs in the head, before anything is drawn.
import { all, root } from "./elements";
import { recall, remember } from "./memory";
import {
  isHiding,
  mayShow,
  startAsTheLinkSays,
  toggleHiding,
  toggleRevealed,
} from "./review-first";
import { chosenPair } from "./side-by-side";
import { hasStep, neighbouringStep } from "./steps";
import { currentView, focusView, neighbour, render } from "./views";

type PageAction = (slug?: string) => void;

const go = (view: string): void => void (location.hash = view);

const isOnStep = (): boolean => currentView().id === "step";

const walk = (by: 1 | -1): void =>
  go(isOnStep() ? neighbouringStep(by) : `attempt/${neighbour(by)}`);

function toggleTheme(): void {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  root.dataset.theme = (root.dataset.theme || system) === "dark" ? "light" : "dark";
  remember("theme", root.dataset.theme);
}

/** The page scrolls only if the verdict's heading is out of sight, so the buttons stay where they are. */
function bringIntoView(slug: string): void {
  const view = currentView();
  const isPair = view.id === "compare" && chosenPair().every(mayShow);
  const own = all("[data-attempt]", view).find(({ dataset }) => dataset.attempt === slug) ?? view;
  const [verdict] = isPair ? all(".disagreement") : all(".verdict", own);
  const [heading = verdict.firstElementChild ?? verdict] = all("h3", verdict);
  heading.scrollIntoView({ block: "nearest" });
  // The button that had the focus is gone. In the matrix, the next one is a Tab or two from this row's link.
  if (own.matches("tr")) all("a", own)[0].focus();
  else focusView();
}

function reveal(slug?: string): void {
  if (!slug || !isHiding()) return;
  toggleRevealed(slug);
  render();
  bringIntoView(slug);
}

const ACTIONS: Record<string, PageAction> = {
  overview: () => go("overview"),
  mistakes: () => go("mistakes"),
  compare: () => all("#compare").length > 0 && go("compare"),
  costs: () => all("#costs").length > 0 && go("costs"),
  previous: () => walk(-1),
  next: () => walk(1),
  attempt: (slug) => isOnStep() && go(`attempt/${slug}`),
  journal(slug) {
    if (slug && hasStep(slug, 1)) go(isOnStep() ? `attempt/${slug}` : `step/${slug}/1`);
  },
  reveal,
  // Side by side, the key reveals the left, and then the right.
  "reveal-next": (slug) =>
    reveal((currentView().id === "compare" && chosenPair().find((it) => !mayShow(it))) || slug),
  theme: toggleTheme,
  "review-first"() {
    toggleHiding();
    render();
    // Left on the switch, the focus would let a Space that was meant to scroll show every verdict.
    focusView();
  },
  "print-all": () => print(),
  "print-one"() {
    root.classList.add("printing-one");
    print();
  },
};

const KEYS: Record<string, string | undefined> = {
  arrowleft: "previous",
  arrowright: "next",
  escape: "attempt",
  j: "journal",
  o: "overview",
  m: "mistakes",
  s: "compare",
  c: "costs",
  r: "reveal-next",
  t: "theme",
};

function act(action: string | undefined, target: Element): void {
  const owner = target.closest<HTMLElement>("[data-attempt]") ?? currentView();
  if (action) ACTIONS[action](owner.dataset.attempt);
}

/** Marks this place in the history as seen. One that is come back to keeps its scroll position. */
function arrive(): void {
  render();
  if (history.state === null) scrollTo(0, 0);
  history.replaceState("seen", "");
}

function onKey(event: KeyboardEvent): void {
  const { key, code, target, ctrlKey, altKey, metaKey, repeat } = event;
  // On a Cyrillic or Greek layout, the key is known by its place.
  const action = KEYS[(/\P{ASCII}/u.test(key) ? code.replace("Key", "") : key).toLowerCase()];
  const reveals = action === "reveal-next" && isHiding();
  if (!action || ctrlKey || altKey || metaKey) return;
  // A list keeps the focus after a choice, and would take the key for the start of a name.
  if (target instanceof HTMLSelectElement) event.preventDefault();
  // A key that is held down must not go on to reveal the next.
  if (!(reveals && repeat)) act(action, target as Element);
}

function listen(): void {
  addEventListener("click", ({ target, detail: clicks }) => {
    const button = (target as Element).closest<HTMLElement>("[data-action]");
    // The second half of a double click would turn the switch back.
    if (button?.role === "switch" && clicks > 1) focusView();
    else if (button) act(button.dataset.action, button);
  });
  addEventListener("keydown", onKey);
  addEventListener("change", () => go(`compare/${chosenPair().join("/")}`));
  addEventListener("afterprint", () => root.classList.remove("printing-one"));
  // Not hashchange, which is silent between two addresses that also differ in ?review-first.
  addEventListener("popstate", arrive);
  addEventListener("hashchange", () => {
    if (!document.activeElement?.matches(".current select")) focusView();
  });
}

root.classList.add("scripted");
root.dataset.theme = recall("theme");
startAsTheLinkSays();
addEventListener("DOMContentLoaded", () => {
  render();
  history.replaceState("seen", "");
  listen();
});
