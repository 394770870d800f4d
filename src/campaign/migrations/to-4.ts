import type { Migration, Stored } from "./migration.ts";

/** Some of a character's fields, in which refocusing was one of the things that they could be busy with. */
function withRefocusing(fields: Stored, isRefocusing = fields.busyWith === "refocusing"): Stored {
  if (!isRefocusing) return fields;
  return { ...fields, refocusFor: fields.busyFor, busyFor: 0, busyWith: null, busyUnseen: false };
}

const migrated = new WeakMap<Stored, Stored>();

function characterFrom(old: Stored): Stored {
  if (!migrated.has(old)) {
    const { battleMedicine = [], focusCare, ...kept } = old;
    const limits = battleMedicine.map(({ healer, minutes }: Stored) => [`battle-medicine ${healer}`, minutes]);
    const cooldowns = Object.fromEntries(
      limits.sort(([a]: string[], [b]: string[]) => (String(a) < String(b) ? -1 : 1)),
    );
    migrated.set(old, withRefocusing({ ...kept, cooldowns, focusCare: focusCare ? [focusCare] : [] }));
  }
  return migrated.get(old) as Stored;
}

/** Damage that can still be taken back holds what it broke off. */
const changeFrom = ({ id, before, after }: Stored): Stored => ({
  id,
  before: withRefocusing(before),
  after: withRefocusing(after, before.busyWith === "refocusing"),
});

/** In Treat Wounds, refocusing has its own timer, Battle Medicine's limits are cooldowns, and focus care can have several healers. */
const timersStandApart: Migration = {
  world(old) {
    if (old.ruleset !== "treat-wounds") return old;
    const hits = old.hits?.map((hit: Stored) => ({ ...hit, changes: hit.changes.map(changeFrom) }));
    return { ...old, characters: old.characters.map(characterFrom), ...(hits && { hits }) };
  },
};

export const TO_4: readonly Migration[] = [timersStandApart];
