import type { OneCast } from "../core/hints.ts";
import type { Character, World } from "../core/world.ts";
import type { Game, Position } from "./game.ts";
import { PerState, type State } from "./states.ts";

interface Caster {
  seat: number;
  like: ReturnType<OneCast<World>["casterLike"]>;
  byCasts: PerState<number>[];
}

/** Where each harm can have one cast, the fewer that are left, the less of a position matters. */
export class CastsLeft {
  private readonly game: Game;
  private readonly castsOn: PerState<number>;
  private readonly inCompany: PerState<number>;
  private readonly alone: PerState<number>;
  private readonly casters: Caster[];
  private readonly patients: number[];

  constructor(game: Game, hints: OneCast<World>, isAside: readonly boolean[]) {
    const { states, options, ruleset, start, means } = game;
    const { world } = states;
    const at = (seat: number): Character => world.characters[seat] as Character;
    const seats = [...new Set(options.flatMap(({ healer, shortcut }) => (shortcut ? healer : [])))];
    const bests = new Map(seats.map((seat) => [seat, ruleset.hints.atBest?.(at(seat)) as Character]));
    const castsOn = (state: State): number => {
      const open = game.optionsFor(state).filter(({ shortcut, healer }) => {
        const power = shortcut?.power(bests.get(healer) as Character, world.settings);
        return power !== undefined && shortcut?.results(state.character, power as never, world.settings, false);
      });
      return new Set(open.map(({ move }) => move)).size;
    };
    const likes = (isAlone: boolean): PerState<number> =>
      new PerState(states, ({ character }) => states.of(hints.patientLike(character, isAlone, world)).id);
    this.game = game;
    this.castsOn = new PerState(states, castsOn);
    this.inCompany = likes(false);
    this.alone = likes(true);
    this.casters = seats.map((seat) => ({
      seat,
      like: hints.casterLike(at(seat), world, means.isTodayOnly),
      byCasts: [],
    }));
    this.patients = world.characters.flatMap((_, seat) =>
      this.castsOn.of(start[seat]) > 0 && !isAside[seat] ? seat : [],
    );
  }

  merge(position: Position): void {
    const { patients, castsOn } = this;
    let casts = 0;
    let last = -1;
    let lastCasts = 0;
    for (let at = 0; at < patients.length; at++) {
      const seat = patients[at] as number;
      const id = this.inCompany.of(position[seat]);
      const own = castsOn.of(id);
      position[seat] = id;
      casts += own;
      if (own === 0) continue;
      last = seat;
      lastCasts = own;
    }
    if (last >= 0 && casts === lastCasts) {
      position[last] = this.alone.of(position[last]);
      casts = castsOn.of(position[last]);
    }
    this.mergeCasters(position, casts);
  }

  /** Only the casters, since a rule of thumb may cast where the best play would not. */
  mergeForAnyPlay(position: Position): void {
    let casts = 0;
    for (let seat = 0; seat < this.game.size; seat++) casts += this.castsOn.of(position[seat]);
    this.mergeCasters(position, casts);
  }

  private mergeCasters(position: Position, casts: number): void {
    const { casters } = this;
    for (let at = 0; at < casters.length; at++) {
      const caster = casters[at] as Caster;
      while (caster.byCasts.length <= casts) caster.byCasts.push(this.likesOf(caster, caster.byCasts.length));
      position[caster.seat] = (caster.byCasts[casts] as PerState<number>).of(position[caster.seat]);
    }
  }

  private likesOf({ like }: Caster, casts: number): PerState<number> {
    const { states } = this.game;
    return new PerState(states, ({ character }) => states.of(like.of(character, casts)).id);
  }
}
