import { extname } from "node:path";
import hljs from "highlight.js/lib/core";
import csharp from "highlight.js/lib/languages/csharp";
import java from "highlight.js/lib/languages/java";
import javascript from "highlight.js/lib/languages/javascript";
import kotlin from "highlight.js/lib/languages/kotlin";
import python from "highlight.js/lib/languages/python";
import ruby from "highlight.js/lib/languages/ruby";
import typescript from "highlight.js/lib/languages/typescript";
import type { Measures, Peak } from "../../review/measures";
import type { Exhibit } from "../../review/review";
import type { SourceFile } from "../../review/source-files";
import { count, plural } from "../../words";
import { plain } from "../ink";
import { Html, html } from "./html";

/** The highlighter's time grows with the square of a line's length, and such a line is not for reading. */
const LONGEST_LINE = 1000;

// Each knows its own file extensions. Any other language is shown plain.
const LANGUAGES = { csharp, java, javascript, kotlin, python, ruby, typescript };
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

function fileHtml(source: SourceFile): Html {
  const { file, text, linesLeftOut } = source;
  const lines = text === "" ? [] : highlightedLines(source);
  return html`<figure class="file">
    <figcaption>${file}</figcaption>
    <ol class="code">
      ${lines.map((line) => html`<li>${line}</li>`)}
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

/** All of an attempt that may be seen before its verdict. */
export function readingHtml({ files, measures }: Exhibit): Html {
  return html`<div class="reading">
    <div class="files">
      ${files.length > 0 ? files.map(fileHtml) : html`<p class="quiet">There is no source to show.</p>`}
    </div>
    ${measures && measuresHtml(measures, files.length > 1)}
  </div>`;
}
