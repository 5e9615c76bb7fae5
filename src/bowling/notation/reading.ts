import type { Illegality, Rolls } from "../rules";

/** What lets one text stand for two games. */
export type Doubt = "padding" | "ten" | "joined-digits" | "dashes" | "long-dash";

export interface GameRead {
  readonly kind: "game";
  readonly rolls: Rolls;
  /** A choice that the reader made and must own up to, with the game it passed over, if legal. */
  readonly choice?: { readonly doubt: Doubt; readonly other?: Rolls };
}

/** Why a text gives no game. `before` is the legal balls ahead of the trouble. */
export type Unreadable =
  | { readonly kind: "too-long" | "empty" | "unpaired-bracket" }
  | { readonly kind: "unknown-word" | "blank-after" | "not-a-number"; readonly word: string }
  | { readonly kind: "not-a-ball"; readonly word: string; readonly place: number }
  | { readonly kind: "spare-first" | "strike-second"; readonly before: Rolls }
  | { readonly kind: "not-a-frame"; readonly before: Rolls; readonly word: string }
  | {
      readonly kind: "illegal";
      readonly before: Rolls;
      readonly pins: number;
      readonly reason: Illegality;
    }
  | { readonly kind: "ambiguous"; readonly doubt: Doubt; readonly games: readonly [Rolls, Rolls] }
  | { readonly kind: "only-padded"; readonly rolls: Rolls; readonly otherwise: Unreadable }
  | { readonly kind: "too-few" | "too-many"; readonly count: number }
  | { readonly kind: "pins-in-padding"; readonly before: Rolls; readonly pins: number };

export type ReadGame = GameRead | Unreadable;
