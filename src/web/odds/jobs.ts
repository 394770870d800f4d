import type { World } from "../../core/world.ts";
import type { Question } from "./worker.ts";
import OddsWorker from "./worker.ts?worker";

/** How a question stands. */
export interface Report {
  value?: unknown;
  problem?: string;
  progress?: number;
}

interface Job {
  report: Report;
  listeners: Set<(report: Report) => void>;
  /** While it is being worked out. */
  worker: Worker | undefined;
}

/** Workers that have answered are warm, and are kept for the next question. */
const idle: Worker[] = [];
const jobs = new WeakMap<World, Map<string, Job>>();

function start(question: Question): Job {
  const worker = idle.pop() ?? new OddsWorker();
  const job: Job = { report: { progress: 0 }, listeners: new Set(), worker };
  const tell = (report: Report): void => {
    job.report = report;
    for (const listener of job.listeners) listener(report);
  };
  worker.onmessage = ({ data }: MessageEvent<Report>) => {
    if (data.progress === undefined) {
      idle.push(worker);
      job.worker = undefined;
    }
    tell(data);
  };
  worker.onerror = () => tell({ problem: "The odds could not be worked out. Reload the page." });
  worker.postMessage(question);
  return job;
}

/**
 * Works out odds off the page's thread, once for all who ask the same. Returns the way to stop listening.
 * A question that nobody waits for any more is abandoned.
 */
export function ask(question: Question, listener: (report: Report) => void): () => void {
  const known = jobs.get(question.world) ?? new Map<string, Job>();
  const key = JSON.stringify([question.kind, question.options]);
  const job = known.get(key) ?? start(question);
  jobs.set(question.world, known.set(key, job));
  job.listeners.add(listener);
  listener(job.report);
  return () => {
    job.listeners.delete(listener);
    if (job.listeners.size > 0 || !job.worker) return;
    job.worker.onmessage = null;
    job.worker.terminate();
    known.delete(key);
  };
}
