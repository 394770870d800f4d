import { type Distribution, Sampler, Tally } from "../core/chance.ts";
import { healersOf, withOrders } from "../core/orders.ts";
import type { Character, World } from "../core/world.ts";
import { type Game, perGame } from "./game.ts";
import type { Option } from "./options.ts";
import type { Outcomes } from "./outcomes.ts";
import { PerState, type State } from "./states.ts";
import { Stepper } from "./stepper.ts";

/** A patient's state at some step, with the arrangements that are settled for the day. */
export interface SoloNode {
  readonly index: number;
  readonly state: State;
  readonly step: number;
  readonly settled: number;
  moves: readonly SoloMove[] | undefined;
  routine: readonly SoloMove[] | undefined;
  waits: Distribution<SoloNode> | undefined;
}

export interface SoloMove {
  readonly option: Option;
  readonly outcomes: Outcomes;
  /** By outcome. */
  readonly nodes: readonly SoloNode[];
  /** What it takes from the budget on average. */
  readonly cost: number;
  /** It uses up something that other patients want too: a healer's spell, or the money for goods. */
  readonly isShared: boolean;
}

/**
 * One patient with the party's help all to themselves, and every healer at their best. That is a far smaller game than
 * the party's, and easier: it bounds the party's odds, and tells which of its moves look good.
 */
export class Solo {
  readonly seat: number;
  /** How many nodes there are so far. */
  size = 0;
  private readonly game: Game;
  /** The seats of the patient and of all who might help. */
  private readonly seats: number[];
  private readonly own: number;
  private readonly stepper: Stepper;
  private readonly follows: boolean;
  /** By step, the helpers' states. */
  private readonly company: number[][];
  private readonly view: World;
  /** A healer's state with nothing used up. */
  private readonly supplied: PerState<State> | undefined;
  private readonly nodes: PerState<SoloNode[]>;

  /** If the helpers `follow`, they are wherever the patient is. */
  constructor(game: Game, seat: number, follows: boolean) {
    const { ruleset, states, timeline } = game;
    const { characters } = states.world;
    const patient = characters[seat] as Character;
    const named = new Set([patient.id, ...healersOf(ruleset, patient)]);
    for (const option of game.options) if (option.patient === seat) named.add(characters[option.healer]?.id ?? "");
    const needsAll = timeline.events.length > 0 || !ruleset.hints.isSettled?.(patient);
    this.seat = seat;
    this.game = game;
    this.seats = characters.flatMap(({ id }, at) => (needsAll || named.has(id) ? at : []));
    this.own = this.seats.indexOf(seat);
    this.stepper = new Stepper(states, timeline, this.seats.length);
    this.follows = follows;
    this.nodes = new PerState(states, () => []);
    this.company = [this.seats.map((at) => states.of(this.atBest(characters[at] as Character)).id)];
    this.view = { ...states.world };
    const { withSupplies } = ruleset.hints;
    const best = this.atBest(patient);
    if (withSupplies && game.isHealer[seat])
      this.supplied = new PerState(states, ({ character }) => states.of(withSupplies(character, best)));
  }

  nodeOf(given: State, step: number, settled = 0): SoloNode {
    const like = this.game.timeline.likeStep(step);
    const state = this.supplied?.of(given.id) ?? given;
    const nodes = this.nodes.of(state.id);
    for (const node of nodes) if (node.step === like && node.settled === settled) return node;
    this.game.budget.spend(10);
    const node = {
      index: this.size++,
      state,
      step: like,
      settled,
      moves: undefined,
      routine: undefined,
      waits: undefined,
    };
    nodes.push(node);
    return node;
  }

  movesOf(node: SoloNode): readonly SoloMove[] {
    node.moves ??= this.findMoves(node, this.game.optionsFor(node.state));
    return node.moves;
  }

  /** Fewer moves, for a rule of thumb to look ahead with: no goods, and a day's arrangements come last. */
  routineOf(node: SoloNode): readonly SoloMove[] {
    if (!node.routine) {
      const { game, view } = this;
      const isLate = (option: Option): boolean => node.settled !== 0 && option.help.kind !== "medicine";
      const moves = this.findMoves(
        node,
        game.optionsFor(node.state).filter((one) => !one.isGoods && !isLate(one)),
      );
      const sure = moves.find(
        ({ option, cost }) => option.settles && cost === 0 && option.help.isHarmless?.(node.state.character, view),
      );
      node.routine = sure
        ? [{ ...sure, nodes: [this.nodeOf(sure.outcomes.patients[0] as State, node.step, node.settled)] }]
        : moves;
    }
    return node.routine;
  }

  waitsOf(node: SoloNode): Distribution<SoloNode> {
    if (!node.waits) {
      const { states } = this.game;
      const waits = new Tally<SoloNode>();
      this.stepper.each(this.partyWith(node), node.step, (ids, chance) =>
        waits.add(this.nodeOf(states.at(ids[this.own]), node.step + 1), chance),
      );
      node.waits = waits;
    }
    return node.waits;
  }

  private atBest(character: Character): Character {
    const { ruleset } = this.game;
    return ruleset.hints.atBest?.(character) ?? withOrders(ruleset, character, () => false);
  }

  private partyWith({ state, step }: SoloNode): number[] {
    const { company, game } = this;
    while (company.length <= step) {
      const ids = (company.at(-1) as number[]).slice();
      this.stepper.sample(ids, company.length - 1, new Sampler(0));
      company.push(ids.map((id) => game.states.of(this.atBest(game.states.at(id).character)).id));
    }
    const ids = (company[step] as number[]).slice();
    const { place } = state.character;
    if (this.follows)
      for (const [at, id] of ids.entries()) ids[at] = game.states.next(game.states.at(id), goTo, place).id;
    ids[this.own] = state.id;
    return ids;
  }

  private findMoves(node: SoloNode, options: readonly Option[]): SoloMove[] {
    const { game, view } = this;
    const { state, step, settled } = node;
    const moves: SoloMove[] = [];
    if (options.length === 0 || state.isFit || (game.means.isTodayOnly && step > 0)) return moves;
    const members = this.partyWith(node).map((id) => game.states.at(id));
    view.minute = game.timeline.minuteAt(step);
    view.characters = members.map(({ character }) => character);
    for (const option of options) {
      if (option.settles & settled || (!option.shortcut && option.help.when?.(state.character, view) === false))
        continue;
      // A healer who treats themselves is as they are. Only what they use up is given back.
      const isSelf = option.healer === this.seat;
      const healer =
        isSelf && (!option.shortcut || game.ruleset.hints.oneCast)
          ? state
          : isSelf
            ? game.states.at(this.company[step]?.[this.own])
            : members[this.seats.indexOf(option.healer)];
      const there = healer && isSelf ? game.states.next(healer, goTo, state.character.place) : healer;
      // Moving alone would end the orders of healers who are not in view.
      const outcomes =
        option.help.kind === "lodging"
          ? game.table.tried(option, state, undefined, members.with(this.own, state), view.minute)
          : game.table.of(option, state, there, view.minute);
      // Two casters of one spell bring the same.
      if (!outcomes || outcomes.price > game.means.spend || moves.some((move) => move.outcomes === outcomes)) continue;
      const { patients, chances, changes = [] } = outcomes;
      game.budget.spend(10 + 2 * patients.length);
      moves.push({
        option,
        outcomes,
        nodes: patients.map((patient) => this.nodeOf(patient, step, settled | option.settles)),
        cost: changes.reduce((sum, { cost }, roll) => sum + (chances[roll] as number) * cost, 0),
        isShared: option.isGoods
          ? outcomes.price > 0
          : option.shortcut !== undefined || (!isSelf && changes[0]?.healer !== there),
      });
    }
    return moves;
  }
}

function goTo(_scene: unknown, character: Character, place: string): void {
  character.place = place;
}

const solosOf = perGame((): Solo[] => []);

/** A game's solos are made once, so that bounds and rules of thumb share what is learned. */
export function soloOf(game: Game, seat: number, follows = false): Solo {
  const solos = solosOf(game);
  const at = 2 * seat + Number(follows);
  solos[at] ??= new Solo(game, seat, follows);
  return solos[at];
}
