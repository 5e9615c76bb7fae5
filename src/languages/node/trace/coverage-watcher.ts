// In the child: keeps what the instruments of coverage.ts report.
import { Seen, type ProbeReport } from "./probe";

export function coverageWatcher({ seen }: ProbeReport): object {
  const lists: unknown[] = [];
  return {
    ran: (site: number) => void (seen[site] = Seen.true),
    asked(site: number, value: unknown) {
      seen[site] |= value ? Seen.true : Seen.false;
      return value;
    },
    list: (site: number, list: unknown) => (lists[site] = list),
    slot(site: number, index: unknown) {
      const list = lists[site];
      if (Array.isArray(list) && typeof index === "number" && index > list.length)
        seen[site] = Seen.true;
      return index;
    },
  };
}
