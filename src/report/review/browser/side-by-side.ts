import { all, element, one, pageOf, slugs } from "./elements";
import { mayShow } from "./review-first";

export type Pair = readonly [left: string, right: string];

interface Side {
  readonly label: string;
  /** Of all the review's games, how many it came to, and which of those its shape can't be asked. */
  readonly reached: number;
  readonly unasked: readonly number[];
  /** In step with the page's games, as far as it could play them. Null where it was not asked. */
  readonly answers: readonly (number | string | null)[];
}

function playerOf(slug: string): Side {
  const { value, dataset } = all<HTMLDataElement>(".answers data")[slugs().indexOf(slug)];
  const label = one("h2", pageOf(slug)).textContent;
  return { label, ...JSON.parse(dataset.played!), answers: JSON.parse(value) };
}

function sideOf(slug: string): HTMLElement {
  const page = pageOf(slug);
  const copy = (selector: string): Node => one(selector, page).cloneNode(true);
  const link = element("a", "", playerOf(slug).label);
  link.setAttribute("href", `#${page.id}`);
  const side = element(
    "div",
    "side",
    element("h3", "name", link),
    element("div", "veil", copy(".veil button")),
    element("div", one(".verdict", page).className, copy(".outcome")),
    ...all(".cost", page).map((cost) => cost.cloneNode(true)),
    copy(".reading"),
  );
  side.dataset.attempt = slug;
  return side;
}

const wasAsked = ({ answers }: Side, game: number): boolean => (answers[game] ?? null) !== null;

/** Then each attempt is spared the games of the other rules, which is no matter of its shape. */
const hasSeveralTwists = (): boolean =>
  new Set(all(".attempt").map(({ dataset }) => dataset.twist)).size > 1;

function agreementOf(players: readonly Side[]): string {
  const reached = Math.min(...players.map((player) => player.reached));
  const spared = players.filter(({ unasked }) => unasked.some((game) => game < reached));
  const leftOut = new Set(
    spared.flatMap(({ unasked }) => unasked).filter((game) => game < reached),
  );
  const games = (reached - leftOut.size).toLocaleString("en");
  const sentence = `No game is known on which they disagree. Games played on both: ${games}.`;
  if (spared.length === 0 || hasSeveralTwists()) return sentence;
  const labels = spared.map(({ label }) => label).join(" or ");
  return `${sentence} Left out, since ${labels} can't be called that way: ${leftOut.size}.`;
}

function disagreementOf(pair: Pair): Node[] {
  const remark = (text: string): Node[] => [element("p", "", text)];
  if (pair[0] === pair[1]) return remark("Choose two different attempts.");
  if (!pair.every(mayShow)) return remark("Would they ever disagree? Reveal both to find out.");
  const players = pair.map(playerOf);
  const idle = players.find(({ reached }) => reached === 0);
  if (idle) return remark(`${idle.label} could not be played, so there is no game to compare.`);
  const [rules, otherRules] = pair.map((slug) => pageOf(slug).dataset.twist);
  if (rules !== otherRules)
    return remark("They play by different rules, so no game compares them.");
  const [left, right] = players;
  const index = left.answers.findIndex(
    (answer, game) =>
      wasAsked(left, game) && wasAsked(right, game) && answer !== right.answers[game],
  );
  if (index < 0) return remark(agreementOf(players));
  const answers = players.map(({ label, answers: { [index]: answer } }) => {
    const did = typeof answer === "number" ? `gives ${answer}` : String(answer);
    return element("p", "answer", `${label} `, element("b", "", did));
  });
  const game = all<HTMLTemplateElement>(".games template")[index].content.cloneNode(true);
  return [
    element("div", "", element("h3", "", "They disagree on this game"), ...answers),
    element("div", "game", game),
  ];
}

export function showPair(pair: Pair): void {
  all<HTMLSelectElement>("#compare select").forEach((select, side) => (select.value = pair[side]));
  one(".sides").replaceChildren(...pair.map(sideOf));
  one(".disagreement").replaceChildren(...disagreementOf(pair));
}

export const chosenPair = (): Pair => {
  const [left, right] = all<HTMLSelectElement>("#compare select");
  return [left.value, right.value];
};
