import { slug, squashed } from "../../../core/names.ts";
import { RANKS, type Rank } from "../settings.ts";

// The books' names for things, as other tools and rosters write them.

/** Other spellings, older names, and what grants the thing. */
const ALIASES = Object.entries({
  assurance: /^assurance.*med(icine)?$/,
  medic: /^medicdedication$/,
  "forensic-medicine": /forensic(medicine|methodology)|^(methodology)?forensic$/,
  "lay-on-hands": /^(loh|layonhands?)(\d+(hp)?)?$|^blessedonededication$/,
  "life-boost": /^lessonoflife$/,
  cornucopia: /^goodberry$/,
});

/** The one of `known` that a name means, so that a house rule's row needs no code. */
export function called(name: string, known: readonly string[]): string | undefined {
  const plain = squashed(name);
  return (
    known.find((key) => squashed(key) === plain.replace(/^impulse|impulse$/, "")) ??
    ALIASES.find(([key, alias]) => alias.test(plain) && known.includes(key))?.[0]
  );
}

/** By the rank in Medicine that they need, or that they give, as Medic Dedication does. */
const OF_RANK: Record<Rank, RegExp> = {
  trained: /^(assurance-medicine|battle-medicine|(godless|mortal)-healing|risky-surgery|stitch-flesh)$/,
  expert:
    /^((continual|robust)-recovery|doctor-?s-visitation|holistic-care|(ward-)?medic(-dedication)?|treat-condition|unusual-treatment)$/,
  master: /^(advanced-first-aid|paragon-battle-medicine)$/,
  legendary: /^(legendary-medic|resuscitate)$/,
};

/** The least rank in Medicine that someone with these feats has, and those of them that show it. */
export const rankShownBy = (names: readonly string[]): { rank: Rank; feats: string[] } | undefined =>
  RANKS.map((rank) => ({ rank, feats: names.filter((name) => OF_RANK[rank].test(slug(name))) })).findLast(
    ({ feats }) => feats.length > 0,
  );

const HEALING_WORDS = [
  "heal(s|ing|ers?)?|medic(al)?|natural-medicine|herbalist|surgeon|recovery|regenerat\\w+|rejuvenat\\w+|restor\\w+",
  "renewal|resurrect\\w*|reviv\\w+|raise-dead|sooth(e|ing)|balm|salve|poultice|(of|overflowing)-life|life-(boost|link)",
  "magic-hands|fresh-ingredients|ultimate-mercy|stabilize|spirit-link|vital-beacon|rebuke-death|wholeness-of-body",
  "harmonize-self|cleanse-affliction|clear-mind|sound-body|sure-footing|dash-of-herbs|sanguivolent-roots|troll-?hide",
];
const HEALING = new RegExp(`\\b(${HEALING_WORDS.join("|")})\\b`);

/** Only Foundry marks what heals, and not all of it. */
export const looksLikeHealing = (name: string): boolean => HEALING.test(slug(name)) || Boolean(rankShownBy([name]));

const RANK = /(?:^|-)(?:(?:rank|heightened|level|lvl|lv|r|l)-?)?(\d\d?)(?:st|nd|rd|th)?(?:-(?:rank|level))?(?=-|$)/;

/** As in "Heal (rank 3)" or "3rd-level soothe". */
export function rankedIn(name: string): { spell: string; rank: number | undefined } {
  const [, rank] = RANK.exec(slug(name)) ?? [];
  return { spell: slug(slug(name).replace(RANK, "")), rank: rank ? Number(rank) : undefined };
}

export const highestRank = (level: number): number => Math.min(10, Math.max(1, Math.ceil(level / 2)));
