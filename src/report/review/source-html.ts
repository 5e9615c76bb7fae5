import { extname } from "node:path";
import hljs from "highlight.js/lib/core";
import csharp from "highlight.js/lib/languages/csharp";
import gherkin from "highlight.js/lib/languages/gherkin";
import java from "highlight.js/lib/languages/java";
import javascript from "highlight.js/lib/languages/javascript";
import kotlin from "highlight.js/lib/languages/kotlin";
import python from "highlight.js/lib/languages/python";
import ruby from "highlight.js/lib/languages/ruby";
import typescript from "highlight.js/lib/languages/typescript";
import type { Verdict } from "../../check/verdict";
import { tellingStage } from "../../review/groups";
import type { Measures, Peak } from "../../languages/language";
import type { Exhibit } from "../../review/review";
import type { SourceFile } from "../../review/source-files";
import type { Spot } from "../../languages/source-tools";
import { count, plural } from "../../words";
import { plain } from "../parts/ink";
import { pointersAt, type Pointer } from "../check/line-words";
import { Html, html } from "./html";

/** The highlighter's time grows with the square of a line's length, and such a line is not for reading. */
const LONGEST_LINE = 1000;

// Each knows its own file extensions. Any other language is shown plain.
const LANGUAGES = { csharp, gherkin, java, javascript, kotlin, python, ruby, typescript };
for (const [name, grammar] of Object.entries(LANGUAGES)) hljs.registerLanguage(name, grammar);

/** A comment or a template may span lines, so each line closes its spans and the next opens them again. */
function highlightedLines({ file, text }: SourceFile): Html[] {
  const lines = text.split("\n").map(plain);
  const language = extname(file).slice(1);
  if (!hljs.getLanguage(language) || lines.some((line) => line.length > LONGEST_LINE))
    return lines.map((line) => html`${line}`);
  const { value } = hljs.highlight(lines.join("\n"), { language, ignoreIllegals: true });
  const open: string[] = [];
  return value.split("\n").map((line) => {
    const start = open.join("");
    for (const [tag] of line.matchAll(/<[^>]+>/g)) {
      if (tag === "</span>") open.pop();
      else open.push(tag);
    }
    return new Html(start + line + "</span>".repeat(open.length));
  });
}

/** Underlines a stretch of a highlighted line, a letter at a time so that no tag is cut in two. */
function underlined({ markup }: Html, text: string, { parts }: Spot): Html {
  if (!parts || !text.startsWith(parts[0] + parts[1])) return new Html(markup);
  const [from, to] = [parts[0], parts[0] + parts[1]].map((start) => [...plain(start)].length);
  let column = -1;
  const wrapped = markup.replace(/<[^>]+>|&[^;]+;|./gsu, (piece) =>
    piece.startsWith("<") || ++column < from || column >= to ? piece : `<u>${piece}</u>`,
  );
  return new Html(wrapped.replaceAll("</u><u>", ""));
}

function fileHtml(source: SourceFile, pointers: readonly Pointer[]): Html {
  const { file, text, linesLeftOut } = source;
  const written = text.split("\n");
  const item = (line: Html, index: number): Html => {
    const indent = plain(written[index]).search(/\S|$/);
    const here = pointers.filter(({ spot }) => spot.file === file && spot.line === index + 1);
    if (here.length === 0) return html`<li data-indent="${indent}">${line}</li>`;
    const notes = here.map(({ note }) => html`<span class="pointer">${note}</span>`);
    const marked = underlined(line, written[index], here[0].spot);
    return html`<li class="pointed" data-indent="${indent}">${marked}${notes}</li>`;
  };
  const lines = text === "" ? [] : highlightedLines(source);
  return html`<figure class="file">
    <figcaption>${file}</figcaption>
    <ol class="code">
      ${lines.map(item)}
    </ol>
    ${linesLeftOut > 0 && html`<p class="quiet">… and ${plural(linesLeftOut, "line")} too many to show or measure.</p>`}
  </figure>`;
}

function measuresHtml({ lines, longest, nesting, complexity }: Measures, hasFiles: boolean): Html {
  const measure = (title: string, value: number, where?: string): Html =>
    html`<div>
      <dt>${title}</dt>
      <dd><b>${count(value)}</b> ${where && html`<span>${where}</span>`}</dd>
    </div>`;
  const peak = (title: string, top: Peak | undefined): Html | undefined =>
    top &&
    measure(
      title,
      top.value,
      top.value > 0 ? `${top.name}, ${hasFiles ? `${top.file}:` : "line "}${top.line}` : undefined,
    );
  return html`<div class="measures">
    <dl>
      ${measure("Lines of code", lines)} ${peak("Longest function", longest)}
      ${peak("Deepest nesting", nesting)} ${peak("Complexity", complexity)}
    </dl>
    <p class="quiet">Prompts for a discussion, not a mark.</p>
  </div>`;
}

function pointersOf(verdict: Verdict): Pointer[] {
  const stage = tellingStage(verdict);
  const note = verdict.outcome === "stopped" ? "It was stopped here." : "It could not be loaded.";
  const trouble = verdict.place ? [{ spot: verdict.place, note }] : [];
  return [...(stage ? pointersAt(stage) : []), ...trouble];
}

/** An attempt's source. The style sheet hides the lines that it points at until the verdict is seen. */
export function readingHtml({ files, measures, verdict }: Exhibit): Html {
  const pointers = pointersOf(verdict);
  return html`<div class="reading">
    <div class="files">
      ${files.length > 0 ? files.map((file) => fileHtml(file, pointers)) : html`<p class="quiet">There is no source to show.</p>`}
    </div>
    ${measures && measuresHtml(measures, files.length > 1)}
  </div>`;
}

/** Its tests, properties and features. One that fails is marked once the verdict is seen. */
export function testsHtml({ tests, grade }: Exhibit): Html | undefined {
  if (tests.length === 0) return undefined;
  const pointers = (grade?.own.failures ?? []).flatMap(({ title, place }) =>
    place ? { spot: place, note: `"${title}" fails here.` } : [],
  );
  return html`<section class="files tests">
    <h3>Tests</h3>
    ${tests.map((file) => fileHtml(file, pointers))}
  </section>`;
}
