// Shows one step of an attempt's journal: #step/amber/7.
import { all, one, pageOf } from "./elements";

const view = (): HTMLElement => one("#step");

const templatesOf = (slug: string): HTMLTemplateElement[] =>
  all<HTMLTemplateElement>(".steps template", pageOf(slug));

export const hasStep = (slug: string, number: number): boolean =>
  templatesOf(slug)[number - 1] !== undefined;

export function showStep(slug: string, number: number): void {
  const page = pageOf(slug);
  const templates = templatesOf(slug);
  const strip = one(".strip", page).cloneNode(true) as HTMLElement;
  strip.children[number - 1].setAttribute("aria-current", "step");
  Object.assign(view().dataset, { attempt: slug, step: number });
  one("h2", view()).textContent =
    `${one("h2", page).textContent}, step ${number} of ${templates.length}`;
  one(".step", view()).replaceChildren(strip, templates[number - 1].content.cloneNode(true));
}

/** The link to the step before or after the one that is shown. The walk stops at either end. */
export function neighbouringStep(by: 1 | -1): string {
  const { attempt, step } = view().dataset;
  const wanted = Number(step) + by;
  return `step/${attempt}/${hasStep(attempt!, wanted) ? wanted : step}`;
}
