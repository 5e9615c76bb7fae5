import type { CrossPlay } from "../../review/cross-play";
import type { CrossQuestion } from "../../review/cross-questions";
import { marksLine } from "../check/group-words";
import { sheetOf, type Sheet } from "../parts/sheet";
import type { PageEntry } from "./entries";
import { html, type Html } from "./html";
import { arithmeticHtml, scorecardHtml } from "./scorecard-html";

/** How the game was put to both, and what the rules say. */
function captionOf(question: CrossQuestion, { score }: Sheet): string {
  const rules = `The rules give ${score}.`;
  switch (question.kind) {
    case "finished":
      return rules;
    case "unfinished":
      return `The game is not over. The pins and bonuses so far come to ${score}.`;
    case "twice":
      return `The score is asked for twice, and this is the second answer. ${rules}`;
    case "between":
      return `The score is asked for after every ball, and this is the last answer. ${rules}`;
    case "after":
      return question.other.length > 0
        ? `Another game is played first: ${marksLine(question.other, question.twist)}. ${rules}`
        : `Another game is started first. ${rules}`;
    case "interleaved":
      return `Another game is played beside it, ball for ball: ${marksLine(question.other, question.twist)}. ${rules}`;
    case "calls":
      return "Other calls are made between its balls, and this is the last answer.";
    case "illegal":
      return `An illegal roll(${question.ball}) is slipped in as ball ${question.at + 1}. Without it, the rules give ${score}.`;
  }
}

function gameTemplate(question: CrossQuestion): Html {
  const sheet = sheetOf(question.rolls, question.twist);
  return html`<template>
    ${scorecardHtml(sheet)} ${question.kind === "finished" && arithmeticHtml(sheet)}
    <p>${captionOf(question, sheet)}</p>
  </template>`;
}

/** The frame of the side-by-side view. The page's script fills it for the pair that is chosen. */
export function compareHtml(entries: readonly PageEntry[], crossPlay: CrossPlay): Html {
  const options = entries.map(({ slug, label }, index) => {
    const answers = JSON.stringify(crossPlay.answers[index]);
    return { slug, label, answers, played: JSON.stringify(crossPlay.played[index]) };
  });
  const select = (side: string): Html =>
    html`<select aria-label="${side} attempt">
      ${options.map(({ slug, label }) => html`<option value="${slug}">${label}</option>`)}
    </select>`;
  return html`<section class="view" id="compare">
    <header>
      <h2 tabindex="-1">Side by side</h2>
      <div class="controls">${select("Left")} ${select("Right")}</div>
    </header>
    <div class="disagreement card" aria-live="polite"></div>
    <div class="sides"></div>
    <div class="games" hidden>${crossPlay.questions.map(gameTemplate)}</div>
    <div class="answers" hidden>
      ${options.map(({ answers, played }) => html`<data value="${answers}" data-played="${played}"></data>`)}
    </div>
  </section>`;
}
