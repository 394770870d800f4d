/** Who keeps the party from being fit, and why: each who may die, or else the first who is stuck. */
export function whyNotFit({
  characters,
}: {
  characters: readonly { name: string; counted: boolean; death: number; why?: string }[];
}): string | undefined {
  const stuck = characters.filter(({ counted, why }) => counted && why);
  const dying = stuck.filter(({ death }) => death > 0.5);
  const named = dying.length > 0 ? dying : stuck.slice(0, 1);
  return named.map(({ name, why }) => `for ${name}, ${why}`).join("; ") || undefined;
}
