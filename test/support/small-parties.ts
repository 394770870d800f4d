// Parties that are small enough for a brute-force search over all the help, with money.
import { all, pick } from "./games/parts.ts";
import { KINDS } from "./stories.ts";

export const smallParties = (id) => KINDS[id].smallParty;

export const questions = all({ by: pick(undefined, undefined, 0, 1, 2, 3, 4), spend: pick(0, 10, 100, 215, 500) });
