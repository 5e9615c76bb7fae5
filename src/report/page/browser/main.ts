// The review page's script. It runs in the head, before anything is drawn.
import { all, root } from "./elements";
import { mayShow, startAsTheLinkSays, toggleHiding, toggleRevealed } from "./review-first";
import { chosenPair } from "./side-by-side";
import { currentView, focusView, neighbour, render } from "./views";

type Action = (slug?: string) => void;

const go = (view: string): void => void (location.hash = view);

function toggleTheme(): void {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  root.dataset.theme = (root.dataset.theme ?? system) === "dark" ? "light" : "dark";
}

function reveal(slug?: string): void {
  // Side by side, the key reveals the left, and then the right.
  const meant =
    slug ?? (currentView().id === "compare" && chosenPair().find((each) => !mayShow(each)));
  if (!meant) return;
  toggleRevealed(meant);
  render();
  // The button that had the focus is gone. In the matrix, the next one is a Tab or two from this row's link.
  const link = all(`tr[data-attempt="${meant}"] a`, currentView()).at(0);
  if (link) link.focus();
  else focusView();
}

const ACTIONS: Record<string, Action> = {
  overview: () => go("overview"),
  mistakes: () => go("mistakes"),
  compare: () => go("compare"),
  previous: () => go(`attempt/${neighbour(-1)}`),
  next: () => go(`attempt/${neighbour(1)}`),
  reveal,
  theme: toggleTheme,
  "review-first"() {
    toggleHiding();
    render();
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
  r: "reveal",
  t: "theme",
};

function act(action: string | undefined, target: Element): void {
  const owner = target.closest<HTMLElement>("[data-attempt]") ?? currentView();
  if (action) ACTIONS[action](owner.dataset.attempt);
}

function listen(): void {
  addEventListener("click", ({ target }) => {
    const button = (target as Element).closest<HTMLElement>("[data-action]");
    if (button) act(button.dataset.action, button);
  });
  addEventListener("keydown", ({ key, target, ctrlKey, altKey, metaKey }) => {
    if (ctrlKey || altKey || metaKey || target instanceof HTMLSelectElement) return;
    act(KEYS[key.toLowerCase()], target as Element);
  });
  addEventListener("change", () => go(`compare/${chosenPair().join("/")}`));
  addEventListener("afterprint", () => root.classList.remove("printing-one"));
  addEventListener("hashchange", () => {
    render();
    if (document.activeElement?.matches(".current select")) return;
    focusView();
    scrollTo(0, 0);
  });
}

root.classList.add("scripted");
startAsTheLinkSays();
addEventListener("DOMContentLoaded", () => {
  render();
  listen();
});
