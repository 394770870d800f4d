/** The goal is still to be met or missed. */
export const OPEN = -1;

/** How things stand when a plan chooses. */
export interface Position {
  /** Each character's state, and then the number of what the party owns. */
  readonly ids: number[];
  tick: number;
  /** The steps that the party took to be ready, more than there are if it never was, or `OPEN`. */
  readyAt: number;
  /** What is left of the budget. */
  left: number;
  /** The coin that has left the purse, and what has been arranged and is not yet paid. */
  paid: number;
  promised: number;
  /** The index of this tick's last arrangement. The exact search makes them in order, so that it never goes round in a circle. */
  arranged: number;
  /** How many moves have been made in this tick. */
  moves: number;

  // The rest is for the record, and has no bearing on what is best from here.
  slowness: number;
  effort: number;
  /** The seat of the worst hurt of those whom the party was last waiting for. */
  waitsFor: number;
}

export const copyOf = ({
  ids,
  tick,
  readyAt,
  left,
  paid,
  promised,
  arranged,
  moves,
  slowness,
  effort,
  waitsFor,
}: Position): Position => ({
  ids: ids.slice(),
  tick,
  readyAt,
  left,
  paid,
  promised,
  arranged,
  moves,
  slowness,
  effort,
  waitsFor,
});

export const firstPosition = (ids: readonly number[], left: number, tick = 0): Position => ({
  ids: ids.slice(),
  tick,
  readyAt: OPEN,
  left,
  paid: 0,
  promised: 0,
  arranged: -1,
  moves: 0,
  slowness: 0,
  effort: 0,
  waitsFor: -1,
});
