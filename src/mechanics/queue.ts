import type { Party } from "../core/ruleset.ts";
import type { CharacterOf, World } from "../core/world.ts";

// Patients who wait for one healer, as passing time sees them.

/** The seats of those who are with a healer and pass `isWaiting`. */
export function queueFor<C extends { place: string }>(
  members: readonly C[],
  { place }: C,
  isWaiting: (patient: C) => boolean,
): number[] {
  const seats: number[] = [];
  for (let seat = 0; seat < members.length; seat++) {
    const patient = members[seat] as C;
    if (isWaiting(patient) && patient.place === place) seats.push(seat);
  }
  return seats;
}

/** Those for whom there is room: the most harmed first, and then in party order. */
export function firstInQueue<W extends World>(
  party: Party<W>,
  seats: readonly number[],
  room: number,
  harmOf: (patient: CharacterOf<W>) => number,
): readonly number[] {
  if (seats.length < 2) return seats;
  // With room for all, the order changes only whose dice are rolled first.
  if (seats.length > room) for (const seat of seats) party.examine?.(seat);
  // Picking them one by one is many times quicker than a sort, for so few.
  const first: number[] = [];
  while (first.length < Math.min(room, seats.length)) {
    let [next, most] = [0, -1];
    for (const seat of seats) {
      const harm = harmOf(party.members[seat] as CharacterOf<W>);
      if (harm > most && !first.includes(seat)) [next, most] = [seat, harm];
    }
    first.push(next);
  }
  return first;
}
