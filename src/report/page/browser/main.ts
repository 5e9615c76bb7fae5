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
import { currentView, focusView, neighbour, render } from "./views";

type PageAction = (slug?: string) => void;

const go = (view: string): void => void (location.hash = view);

function toggleTheme(): void {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  root.dataset.theme = (root.dataset.theme || system) === "dark" ? "light" : "dark";
  remember("theme", root.dataset.theme);
}

/** The verdict comes into view; if it is taller than the window, its top does. */
function bringIntoView(slug: string): void {
  const view = currentView();
  const isPair = view.id === "compare" && chosenPair().every(mayShow);
  const own = all("[data-attempt]", view).find(({ dataset }) => dataset.attempt === slug) ?? view;
  const [verdict] = isPair ? all(".disagreement") : all(".verdict", own);
  for (const part of [verdict, ...all("h3", verdict).slice(0, 1)])
    part.scrollIntoView({ block: "nearest" });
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
  previous: () => go(`attempt/${neighbour(-1)}`),
  next: () => go(`attempt/${neighbour(1)}`),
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
  o: "overview",
  m: "mistakes",
  s: "compare",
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
  // A list has its own use for keys, but must not swallow the one that reveals.
  if (ctrlKey || altKey || metaKey || (target instanceof HTMLSelectElement && !reveals)) return;
  if (reveals) event.preventDefault();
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
