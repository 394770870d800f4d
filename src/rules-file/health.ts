import type { Hints } from "../core/hints.ts";
import type { Health } from "../core/ruleset.ts";
import type { Care } from "./care.ts";
import { isOpenList } from "./fields.ts";
import { type Game, lackOf } from "./game.ts";
import { rulesThatMatter } from "./rules.ts";
import { allHold, holdersOf } from "./run.ts";
import { Frame, itemsOf, maxOf, NO_TRIES, type OwnWorld, type Patient } from "./scope.ts";
import type { OwnSheets } from "./sheets.ts";

// How a character is doing, and what of that the odds can leave aside.

const NONE: readonly never[] = [];

export function healthOf(
  game: Game,
  sheets: OwnSheets,
  staysFit: Health<OwnWorld>["staysFit"],
): Omit<Health<OwnWorld>, "damage"> {
  const { main } = game;
  const harm = ({ _harm }: Patient): number => _harm;
  return {
    harm,
    staysFit,
    isFit: ({ _harm, dead }) => _harm === 0 && !dead,
    isDead: ({ dead }) => dead,
    isOut: ({ _isDown }) => _isDown,
    isDying: ({ _isDying }) => _isDying,
    penalty: game.penalty ? ({ _penalty }) => _penalty : harm,
    restored: (patient) => sheets.restored(patient),
    ...(main && {
      healedBy: (one, amount) => ({
        [main.key]: (one[main.key] as number) + (main.type === "pool" ? 1 : -1) * Math.min(amount, lackOf(main, one)),
      }),
    }),
    ...(main?.type === "pool" && {
      share: (one) => Math.max(0, one[main.key] as number) / (maxOf(one, main) || 1),
    }),
  };
}

/** Whether time changes nothing that matters about someone who is fit. */
export function steadiness(game: Game, care: Care): NonNullable<Health<OwnWorld>["staysFit"]> {
  const rules = rulesThatMatter(game, [...care.reads, ...care.skill.reads]).filter(({ skipsTheFit }) => !skipsTheFit);
  return (patient, world) =>
    rules.every((rule) =>
      holdersOf(rule, patient).every((holder) => !allHold(rule.own, new Frame(patient, world), holder)),
    );
}

export function hintsOf(game: Game, care: Care, isSteady: ReturnType<typeof steadiness>): Hints<OwnWorld> {
  const readsAge = [...game.timed, ...game.triggers].some(({ uses }) => uses.reads.has("@age"));
  const open = game.lists.filter(isOpenList);
  const unread = open.filter(({ key }) => !game.names.visited.has(key));
  const { oldest } = game.names;
  const isBare = ({ _tries, sinceHurt }: Pick<Patient, "_tries" | "sinceHurt">): boolean =>
    _tries === NO_TRIES && (readsAge || sinceHurt === oldest);
  const bare = { _tries: NO_TRIES, ...(!readsAge && { sinceHurt: oldest }) };
  return {
    simplify(patient, isHelped) {
      patient._hurtToday = "no";
      // Such as scars: they are only ever added to.
      for (const { key } of unread) patient[key] = NONE;
      if (unread.length === open.length) patient.conditionsTaken = 0;
      if (isHelped) return;
      Object.assign(patient, bare);
      for (const list of game.lists)
        if (!itemsOf(patient, list).every(isBare))
          patient[list.key] = itemsOf(patient, list).map((item) => ({ ...item, ...bare }));
    },
    standIn: (one, world) => (one.dead || (one._harm === 0 && !one.care && isSteady(one, world)) ? one : undefined),
    rivals: () => [],
    lacksBeds: (world) => game.names.hasCare && care.lacksBeds(world),
  };
}
