// What this tab keeps across a reload. A browser may refuse to store anything; the page works without.

const keyOf = (name: string): string => `${location.pathname} ${name}`;

export function recall(name: string): string {
  try {
    return sessionStorage.getItem(keyOf(name)) ?? "";
  } catch {
    return "";
  }
}

export function remember(name: string, value: string): void {
  try {
    sessionStorage.setItem(keyOf(name), value);
  } catch {
    // Then it lasts until the next reload.
  }
}
