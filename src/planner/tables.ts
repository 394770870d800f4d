import { healersOf, withOrders } from "../core/orders.ts";
import type { Ruleset } from "../core/ruleset.ts";
import type { World } from "../core/world.ts";
import { PerState, type State } from "../model/states.ts";
import { BestCases } from "./best-cases.ts";
import type { Candidate } from "./candidates.ts";
import type { Decision, Game } from "./game.ts";
import { Keys } from "./keys.ts";
import type { LegalMove, Listed } from "./legal-moves.ts";
import { Needs } from "./needs.ts";
import { isPaid, isReserve, type Option, takesAToll } from "./options.ts";
import { firstPosition, type Position } from "./position.ts";
import { Nights, Prognoses, type Routine } from "./prognoses.ts";
import { rescue } from "./rescue.ts";
import { Reserves } from "./reserves.ts";
import type { Tick } from "./ticks.ts";
import { bestTolled } from "./tolls.ts";

/** The kinds of move, in the order in which a policy makes them. */
export const KINDS = { orders: 0, acts: 1, tolls: 2, reserves: 3, goods: 4, stays: 5 };

/** A policy never ends an order, and takes a longer form only by way of the shorter. */
function kindOf(option: Option, ruleset: Ruleset): number | undefined {
  if (option.isLonger) return undefined;
  if (!option.isArrangement)
    return isPaid(option) ? KINDS.goods : takesAToll(option, ruleset) ? KINDS.tolls : KINDS.acts;
  return isPaid(option) ? KINDS.stays : option.healer >= 0 ? KINDS.orders : undefined;
}

/** It takes someone's own time, and makes them ready to help again, as refocusing does. */
export const isPreparation = ({ healer, help }: Option): boolean =>
  healer < 0 && help.minutes !== undefined && !help.sold;

function kept<K, T>(known: Map<K, T>, key: K, make: () => T): T {
  if (!known.has(key)) known.set(key, make());
  return known.get(key) as T;
}

/** What the policies of one game have worked out, so that each learns from the others. */
export class Tables {
  readonly game: Game;
  readonly reserves: Reserves;
  /** By span, a state's options that could be of use, by their kind. */
  private readonly listed: PerState<Listed[][]>[];
  /** By span, the world with everyone unhurt. */
  private readonly views: World[];
  /** How many standing orders there are for a patient. */
  readonly orders: PerState<number>;
  private readonly unordered: PerState<State>;
  private readonly prognoses = new Map<string, Prognoses>();
  private readonly nights = new Map<string, Nights>();
  private readonly needs = new Map<string, Needs>();
  private readonly bestCases = new Map<string, BestCases>();
  private readonly tolled = new Map<string, Map<number, Decision | undefined>>();
  private readonly keys: Keys;
  private readonly rescues = new Map<number, Decision | undefined>();

  constructor(game: Game) {
    const { states, ruleset, legalMoves } = game;
    this.game = game;
    this.reserves = new Reserves(game);
    this.keys = new Keys(game);
    this.prognoses.set("-1 ", game.prognoses);
    this.nights.set("", game.nights);
    this.orders = new PerState(states, ({ character }) => healersOf(ruleset, character).length);
    this.unordered = new PerState(states, ({ character }) =>
      states.of(withOrders(ruleset, character, (by) => typeof by === "string")),
    );
    const stores = states.stores.at(game.start(0).ids[game.size]);
    this.views = game.nights.company.map((ids, like) => ({
      ...states.world,
      ...stores,
      minute: game.ticks.unlike[like]?.from as number,
      characters: ids.map((id) => states.at(id).character),
    }));
    this.listed = this.views.map(
      (view) =>
        new PerState(states, ({ id, character, isFit }) => {
          const byKind: Listed[][] = [[], [], [], [], [], []];
          for (const listed of legalMoves.listed.of(id)) {
            const { option } = listed;
            if (isReserve(option)) continue;
            const isOfUse =
              isPreparation(option) ||
              (!isFit && (option.help.shortcut || option.help.when?.(character, view) !== false));
            if (isOfUse) byKind[kindOf(option, ruleset) ?? -1]?.push(listed);
          }
          return byKind;
        }),
    );
  }

  at(tick: number, candidate: Candidate): { needs: Needs; listed: PerState<Listed[][]> } {
    const { game } = this;
    const { power, origin, routine, countsOnOrders } = candidate;
    const { like, count } = game.ticks.all[tick] as Tick;
    const { isDeadline } = game.question;
    // On any later day, being ready at once counts the same as being ready that night.
    const spare = isDeadline ? Math.max(0, game.ticks.open - tick) : Math.sign(count);
    const lateness = { spare, power, origin: isDeadline ? origin * spare : 0 };
    const key = [like, routine, countsOnOrders, ...Object.values(lateness)].join();
    const seen = (state: State): State => (countsOnOrders ? state : this.unordered.of(state.id));
    const needs = kept(this.needs, key, () => new Needs(game, this.prognosesWith([], routine), like, lateness, seen));
    return { needs, listed: this.listed[like] as PerState<Listed[][]> };
  }

  /** The next move for those `seats` that are in danger, if there are any. */
  rescue(position: Position, seats: readonly number[], paysLast: boolean): Decision | undefined {
    if (seats.length === 0) return undefined;
    const key = 2 * this.keys.numberOf(position) + Number(paysLast);
    return kept(this.rescues, key, () => rescue(this.game, position, seats, paysLast));
  }

  /** Decides each position once, for all candidates that agree on what matters to it. */
  tolledFor(
    { routine, patience, ahead }: Candidate,
    isLeftOut: readonly boolean[],
  ): (position: Position, legalMoves: () => LegalMove[]) => Decision | undefined {
    const { game } = this;
    const casts = game.options.flatMap((one) =>
      isLeftOut[one.index] && takesAToll(one, game.ruleset) ? one.index : [],
    );
    const known = kept(this.tolled, `${routine} ${patience} ${ahead} ${casts}`, () => new Map());
    const bestCasesAt = ({ like }: Tick): BestCases =>
      kept(
        this.bestCases,
        `${like} ${routine} ${ahead}`,
        () => new BestCases(game, like, ahead, (carers) => this.prognosesWith(carers, routine)),
      );
    return (position, legalMoves) =>
      kept(known, this.keys.numberOf(firstPosition(position.ids, 0, position.tick)), () => {
        const all = legalMoves();
        const today = game.tickAt(position);
        const tomorrow = game.ticks.all[position.tick + 1] ?? today;
        return all.length > 0
          ? bestTolled(game, position, all, bestCasesAt(today), bestCasesAt(tomorrow), patience)
          : undefined;
      });
  }

  /** With these carers as they are, and any others unhurt. */
  private prognosesWith(carers: readonly State[], routine: number): Prognoses {
    const { states, ticks, penalties } = this.game;
    const hurt = carers.filter(({ id, isOut }) => isOut || penalties.of(id) > 0);
    const key = hurt.map(({ id, isOut, character }) => `${character.id}:${isOut || penalties.of(id)}`).join();
    const nights = kept(this.nights, key, () => new Nights(states, ticks.unlike, hurt));
    return kept(
      this.prognoses,
      `${routine} ${key}`,
      () => new Prognoses(nights, routine < 0 ? undefined : this.routineOf(routine)),
    );
  }

  private routineOf(source: number): Routine {
    const { legalMoves, states } = this.game;
    return (patient, like) => {
      const listed = this.listed[like]?.of(patient.id)[KINDS.stays]?.find(({ option }) => option.source === source);
      const legalMove = listed && legalMoves.of(listed, patient, undefined, 0, like);
      return legalMove ? { state: states.at(legalMove.patients[0]), price: legalMove.price } : undefined;
    };
  }
}
