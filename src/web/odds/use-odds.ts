import { useEffect, useState } from "react";
import type { World } from "../../core/world.ts";
import type { Answers, Question } from "./worker.ts";
import workerUrl from "./worker.ts?worker&url";

export interface Answer<K extends keyof Answers> {
  /** The last answer. It stays in view while the next is worked out. */
  value?: Answers[K] | undefined;
  problem?: string | undefined;
  isStale: boolean;
}

/** Workers that have answered are warm, and are kept for the next question. */
const idle: Worker[] = [];

/** Works out odds off the page's thread. A question that is overtaken is abandoned. */
export function useOdds<K extends keyof Answers>(
  kind: K,
  world: World | undefined,
  { by }: Pick<Question, "by"> = {},
): Answer<K> {
  const [answer, setAnswer] = useState<Omit<Answer<K>, "isStale"> & Partial<Question>>({});
  useEffect(() => {
    if (!world) return;
    let worker: Worker | undefined = idle.pop() ?? new Worker(workerUrl, { type: "module" });
    worker.onmessage = ({ data }) => {
      if (worker) idle.push(worker);
      worker = undefined;
      setAnswer({ ...data, world, by });
    };
    worker.onerror = () => setAnswer({ problem: "The odds could not be worked out. Reload the page.", world, by });
    worker.postMessage({ kind, world, by } satisfies Question);
    return () => {
      if (worker) worker.onmessage = null;
      worker?.terminate();
    };
  }, [kind, world, by]);
  return { value: world && answer.value, problem: answer.problem, isStale: answer.world !== world || answer.by !== by };
}
