import type { Rules } from "../../core/world.ts";
import { readRules } from "../../files/rules.ts";

const FILES = import.meta.glob<string>("../../../rules/*.yaml", { query: "?raw", import: "default", eager: true });

/** The shortest first. */
export const GALLERY: { name: string; title: string; about: string; rules: Rules }[] = Object.entries(FILES)
  .sort(([, a], [, b]) => a.length - b.length)
  .map(([path, text]) => {
    const name = path.replace(/^.*\/|\.yaml$/g, "");
    const rules = readRules(text, name);
    const { title, about } = rules.data as { title: string; about: string };
    return { name, title, about, rules };
  });
