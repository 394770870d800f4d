import { type Answer, amountFigure, chanceFigure, tenths } from "../../core/answers.ts";
import type { Subject } from "../../core/harms.ts";
import { count, percent } from "../../core/words.ts";
import { spellRolls } from "./cast-odds.ts";
import { poolOf } from "./pool.ts";
import type { RunnerWorld, Sorcery } from "./runner.ts";
import type { Settings } from "./settings.ts";
import { type Cast, castOnWound, rollsBack, type SpellRoll } from "./spell.ts";
import { BOXES, boxesOf, only, struck, type Track } from "./track.ts";
import { injuriesAnswer } from "./treatment-times.ts";

// What the author of these rules asks of them. Each figure comes from the functions that play uses.

type Asked = Subject<RunnerWorld>;
type Weighted = Cast & SpellRoll & { chance: number };

const ESSENCES = [1, 2, 3, 4, 5, 6];
/** A change of less than a quarter is one that a table would not feel. */
const FELT = 0.75;

const mean = <T extends { chance: number }>(all: readonly T[], measure: (one: T) => number | boolean): number =>
  all.reduce((sum, one) => sum + one.chance * Number(measure(one)), 0);

/** Each way that a fresh mage's cast can go, on any track. */
function castsBy(sorcery: Sorcery, essence: number, settings: Settings): (wounds: Track, box: number) => Weighted[] {
  const rolls = spellRolls(sorcery, poolOf(sorcery, 0, 0, settings), essence, settings);
  return (wounds, box) =>
    rolls.map((roll) => ({ ...roll, ...castOnWound(wounds, box, roll, sorcery.force, settings) }));
}

const boxesSaid = (boxes: number): string => count(Number(tenths(boxes)), "box", "boxes");

function essenceAnswer({ world: { settings }, mage }: Asked, sorcery: Sorcery): Answer {
  const box = settings.bands.serious;
  const rows = ESSENCES.map((essence) => {
    const casts = castsBy(sorcery, essence, settings)(only(box), box);
    const [healed, fails, drain] = [
      mean(casts, ({ to }) => box - to),
      mean(casts, ({ to }) => to === box),
      mean(casts, (cast) => cast.drain),
    ];
    return { essence, healed, fails, drain };
  });
  const [low, high] = [rows[0], rows.at(-1)] as [(typeof rows)[0], (typeof rows)[0]];
  const full = rows.find(({ healed }) => healed > high.healed - 1e-9)?.essence;
  const against = `a cast heals ${boxesSaid(low.healed)} at essence 1 and ${tenths(high.healed)} at essence ${full}${full === high.essence ? "" : " or more"}`;
  const drain = `The drain is ${tenths(low.drain)} against ${tenths(high.drain)}${low.drain < high.drain - 0.05 ? ", since a die that cannot heal still resists it" : ""}.`;
  const mostDrain = Math.max(...rows.map((row) => row.drain));
  return {
    question: "Does low essence matter?",
    verdict:
      full === 1
        ? `No: a cast heals ${boxesSaid(high.healed)} at any essence.`
        : `${low.healed < FELT * high.healed ? "Yes" : "Hardly"}: ${against}. ${drain}`,
    caption: `${mage?.name} casts on a wound in box ${box}. Boxes and drain are averages.`,
    heads: ["Essence", "Boxes healed", "Nothing heals", "Drain"],
    rows: rows.map(({ essence, healed, fails, drain }) => ({
      label: String(essence),
      figures: [amountFigure(healed, box), chanceFigure(fails), amountFigure(drain, mostDrain)],
    })),
  };
}

/** The added chance of trouble from which many minor wounds are significant, and from which a few are crippling. */
const [SIGNIFICANT, CRIPPLING] = [0.1, 0.5];
const FEW = 2;

function minorWoundsAnswer({ world: { settings }, patient, mage, box = BOXES }: Asked): Answer {
  const sorcery = mage?.sorcery;
  const castsOn = sorcery && castsBy(sorcery, patient.essence, settings);
  const tracks = Array.from({ length: only(box) }, (_, below) => below | only(box));
  const hits = Array.from({ length: BOXES }, (_, at) => ({ amount: at + 1, chance: 1 / BOXES }));
  const counts = [...new Set([0, FEW, 4, 6, box - 1])].filter((below) => below < box);
  const rows = counts.map((below) => {
    const alike = tracks.filter((track) => boxesOf(track).length === below + 1);
    const all = alike.map((track) => ({ track, chance: 1 / alike.length }));
    return {
      below,
      back: mean(all, ({ track }) =>
        castsOn ? mean(castsOn(track, box), (cast) => rollsBack(track, box, cast, sorcery.force)) : 0,
      ),
      higher: mean(all, ({ track }) => mean(hits, ({ amount }) => struck(track, amount).box !== amount)),
      drops: mean(all, ({ track }) => mean(hits, ({ amount }) => struck(track, amount).down)),
    };
  });
  type Row = (typeof rows)[0];
  const [none, few, many] = [rows[0], rows[1] ?? rows[0], rows[3] ?? rows.at(-1)] as [Row, Row, Row];
  const harmOf = ({ back, drops }: Row): number => Math.max(back - none.back, drops - none.drops);
  const said = ({ below, back, drops }: Row): string =>
    `With ${below} below, ${sorcery ? `a heal rolls back up ${percent(back)} of the time and ` : ""}the next hit drops them ${percent(drops)}${sorcery ? "" : " of the time"}.`;
  const judged =
    harmOf(few) >= CRIPPLING
      ? "No: even a few are crippling."
      : harmOf(many) >= SIGNIFICANT
        ? "Yes: a few cost little, and many add up."
        : "They are not crippling, and hardly significant.";
  return {
    question: "Are minor wounds significant, but not crippling?",
    verdict: [judged, ...new Set([said(few), said(many)])].join(" "),
    caption: `${patient.name}'s worst wound is in box ${box}, with others anywhere below it. The next hit is any of 1 to ${BOXES}.`,
    boxes: BOXES,
    heads: ["Boxes below", ...(sorcery ? ["A heal rolls back up"] : []), "Next hit rolls up", "Next hit drops them"],
    rows: rows.map(({ below, back, higher, drops }) => ({
      label: String(below),
      figures: [...(sorcery ? [back] : []), higher, drops].map(chanceFigure),
    })),
  };
}

export function questions(asked: Asked): Answer[] {
  const sorcery = asked.mage?.sorcery;
  return [...(sorcery ? [essenceAnswer(asked, sorcery)] : []), minorWoundsAnswer(asked), injuriesAnswer(asked)];
}
