// A link holds an attempt's own name, so it means the same person whoever else is in the room.
import { one, pageOf, slugs } from "./elements";
import { hasStep } from "./steps";

export function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    // A % that starts no escape is just a %.
    return text;
  }
}

const loosely = (name: string): string =>
  name
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .match(/[\p{L}\d]+/gu)
    ?.join("-") ?? name;

/** The attempt of just this name, or else the only one like it: "ann-doe" for "late/Ann Doe". */
function attemptNamed(name: string): string | undefined {
  const exact = slugs().find((slug) => decoded(slug) === name);
  const alike = (slug: string): boolean =>
    [decoded(slug), one("h2", pageOf(slug)).textContent]
      .flatMap((whole) => [whole, whole.split("/").at(-1)!])
      .some((each) => loosely(each) === loosely(name));
  const found = exact ? [exact] : slugs().filter(alike);
  return found.length === 1 ? found[0] : undefined;
}

/** The view that a link asks for, and what is in it. No id, if any of that is unknown. */
interface Destination {
  readonly id?: string;
  readonly attempts: readonly string[];
  readonly step?: number;
}

function stepNamed(names: readonly string[]): Destination {
  const [slug, step] = [attemptNamed(names.slice(0, -1).join("/")), Number(names.at(-1))];
  return slug && hasStep(slug, step) ? { id: "step", attempts: [slug], step } : { attempts: [] };
}

export function destinationOf(hash: string): Destination {
  // A page that is handed to one person opens at their work.
  if (hash === "" && slugs().length === 1)
    return { id: `attempt/${slugs()[0]}`, attempts: slugs() };
  const [kind, ...rest] = hash.slice(1).split("/");
  const names = rest.filter(Boolean).map(decoded);
  if (kind === "step") return stepNamed(names);
  const attempts = (kind === "attempt" ? [names.join("/")] : names).map(attemptNamed);
  if (!attempts.every((slug) => slug !== undefined)) return { attempts: [] };
  return { id: kind === "attempt" ? `attempt/${attempts[0]}` : kind || "overview", attempts };
}
