import { useEffect, useState } from "react";
import type { World } from "../../core/world.ts";
import { ask, type Report } from "./jobs.ts";
import type { Questions } from "./worker.ts";

export interface Answer<K extends keyof Questions> {
  /** The last answer. It stays in view while the next is worked out. */
  value?: ReturnType<Questions[K]> | undefined;
  problem?: string | undefined;
  isStale: boolean;
  /** The share of the work that is done, while it goes on. */
  progress?: number | undefined;
}

export function useOdds<K extends keyof Questions>(
  kind: K,
  world: World | undefined,
  options: Parameters<Questions[K]>[2] = {},
): Answer<K> {
  const asked = JSON.stringify(options);
  const [answer, setAnswer] = useState<Report & { world?: World; asked?: string }>({});
  useEffect(() => {
    const listener = (report: Report): void =>
      setAnswer(
        (last) => (report.progress === undefined ? { ...report, world, asked } : { ...last, ...report }) as Report,
      );
    return world && ask({ kind, world, options: JSON.parse(asked) }, listener);
  }, [kind, world, asked]);
  const isStale = answer.world !== world || answer.asked !== asked;
  // A forecast counts from its own clock, so its dates would be wrong by any other.
  const isMisdated = kind === "forecast" && answer.world?.minute !== world?.minute;
  const value = world && !isMisdated ? (answer.value as Answer<K>["value"]) : undefined;
  return { value, problem: answer.problem, isStale, progress: isStale ? (answer.progress ?? 0) : undefined };
}
