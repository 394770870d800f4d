import type { World } from "../../core/world.ts";
import { forecastFor } from "../../odds/forecast.ts";
import { rulesetOf } from "../../rulesets/index.ts";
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
  /** Gives it up, until it is answered. */
  abandon: (() => void) | undefined;
}

/** Workers that have answered are warm, and are kept. Forecasts have their own, since they are seldom given up. */
const idle = { forecast: [] as Worker[], other: [] as Worker[] };
const jobs = new WeakMap<World, Map<string, Job>>();

/** A few milliseconds of work. */
const QUICK_STEPS = 150_000;
let isWarm = false;

/** On a first visit the worker is still being fetched, and most forecasts are quicker than that. */
function quickly({ kind, world, options }: Question): Job | undefined {
  // Under a rules file, even one play can be long.
  const isSmall = !world.rules && world.characters.length > 0 && world.characters.length <= 12;
  if (isWarm || kind !== "forecast" || !isSmall || Object.keys(options).length > 0) return undefined;
  const value = forecastFor(rulesetOf(world), world, { budget: QUICK_STEPS, plays: 1 });
  return value.exact ? { report: { value }, listeners: new Set(), abandon: undefined } : undefined;
}

function start(question: Question): Job {
  const pool = question.kind === "forecast" ? idle.forecast : idle.other;
  const job: Job = { report: { progress: 0 }, listeners: new Set(), abandon: undefined };
  const tell = (report: Report): void => {
    job.report = report;
    for (const listener of job.listeners) listener(report);
  };
  const worker = pool.pop() ?? new OddsWorker();
  job.abandon = () => {
    worker.onmessage = null;
    worker.terminate();
  };
  worker.onmessage = ({ data }: MessageEvent<Report>) => {
    if (data.progress === undefined) {
      pool.push(worker);
      isWarm = true;
      job.abandon = undefined;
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
  const job = known.get(key) ?? quickly(question) ?? start(question);
  jobs.set(question.world, known.set(key, job));
  job.listeners.add(listener);
  listener(job.report);
  return () => {
    job.listeners.delete(listener);
    if (job.listeners.size > 0 || !job.abandon) return;
    job.abandon();
    known.delete(key);
  };
}
