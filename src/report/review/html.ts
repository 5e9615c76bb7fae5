import { plain } from "../parts/ink";

/** Markup that is safe as it stands. Anything else that goes into a page is text. */
export class Html {
  constructor(readonly markup: string) {}
}

export type Content = Html | string | number | false | undefined | readonly Content[];

function markupOf(content: Content): string {
  if (content instanceof Html) return content.markup;
  if (content === false || content === undefined) return "";
  if (typeof content === "object") return content.map(markupOf).join("");
  return plain(String(content)).replace(/[&<>"']/g, (letter) => `&#${letter.charCodeAt(0)};`);
}

/** A template whose values are escaped, unless they are Html already. Its indentation is dropped. */
export function html(parts: TemplateStringsArray, ...values: Content[]): Html {
  return new Html(
    parts.map((part, index) => part.replace(/\s*\n\s*/g, " ") + markupOf(values[index])).join(""),
  );
}
