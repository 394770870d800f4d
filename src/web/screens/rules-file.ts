import { LIMITS } from "../../core/limits.ts";

/** Tells rules from a scenario or an export, which name their ruleset. It needs no parser, and a broken file is known too. */
export async function isRulesFile(file: File): Promise<boolean> {
  if (file.size > LIMITS.rulesBytes || file.name.endsWith(".campaign")) return false;
  const text = await file.text().catch(() => "");
  const has = (key: string): boolean => new RegExp(`^${key} *:|"${key}" *:`, "im").test(text);
  return !has("ruleset") && has("title") && (has("character") || has("rules"));
}
