import type { Line } from "../core/journal.ts";
import { rounded } from "../core/money.ts";
import { figure } from "../core/words.ts";

export const isMoney = ({ rule }: Line): boolean => rule === "money";

export interface Posting {
  line: Line;
  /** What came in or went out, and what the purse then held, where these are known. */
  sum: number | undefined;
  balance: number | undefined;
}

/** Works back from what the purse holds now, so that the latest page needs no earlier one. */
export function accountOf(latestFirst: readonly Line[], purse: number | null): Posting[] {
  let balance = purse ?? undefined;
  return latestFirst.map((line) => {
    const { sum, purseWas } = line;
    const after = balance;
    const moved = sum ?? (after !== undefined && purseWas !== undefined ? after - (purseWas ?? 0) : undefined);
    if (purseWas !== undefined) balance = purseWas ?? undefined;
    else balance = after === undefined || sum === undefined ? undefined : rounded(after - sum);
    return { line, sum: moved === undefined ? undefined : rounded(moved), balance: after };
  });
}

/** A figure for a column of the account. */
export const sumSaid = (sum: number | undefined, plus = ""): string =>
  sum === undefined ? "" : `${sum < 0 ? "−" : plus}${figure(Math.abs(sum))}`;
