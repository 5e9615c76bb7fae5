export const root: HTMLElement = document.documentElement;

export const all = <Found extends Element = HTMLElement>(
  selector: string,
  within: ParentNode = document,
): Found[] => [...within.querySelectorAll<Found>(selector)];

/** For an element that the page always has. */
export const one = <Found extends Element = HTMLElement>(
  selector: string,
  within: ParentNode = document,
): Found => within.querySelector<Found>(selector)!;

/** A new element. Strings go in as text. */
export function element(
  tag: string,
  className: string,
  ...content: (Node | string)[]
): HTMLElement {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...content);
  return made;
}

export const slugs = (): string[] => all(".attempt").map(({ dataset }) => dataset.attempt!);

export const pageOf = (slug: string): HTMLElement => document.getElementById(`attempt/${slug}`)!;
