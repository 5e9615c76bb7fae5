/** A list as `check` and `score` print it. */
const LABEL = /^ ?rolls ?[:=]/;

/** A pasted game without what editors, fonts and score sheets add to it. Long dashes stay. */
export function tidy(text: string): string {
  const visible = text
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    // Circled and wide digits become digits.
    .normalize("NFKC")
    .replace(/[\s\u0085]+/g, " ");
  return visible
    .replace(LABEL, "")
    .replace(/[‐‒−]/g, "-")
    .replace(/[⁄∕]/g, "/")
    .replace(/[×✕✖✗✘]/g, "X")
    .replace(/[│┃¦]/g, "|")
    .replace(/['`‘’“”„]/g, '"')
    .replace(/\((\d)\)|s(\d)/gi, "$1$2") // A split scores like any other ball.
    .replace(/[({]/g, "[")
    .replace(/[)}]/g, "]")
    .trim()
    .replace(/\.$/, "");
}
