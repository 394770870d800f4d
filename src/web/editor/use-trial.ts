import { useEffect, useState } from "react";
import type { Trial } from "./trial.ts";
import TrialWorker from "./trial-worker.ts?worker";

const PAUSE_IN_TYPING = 250;
const LONGEST = 20_000;

/** A worker that has answered is warm, and is kept. */
let idle: Worker | undefined;

/** Returns the way to stop it. */
function begin(text: string, tell: (trial: Trial) => void): () => void {
  const worker = idle ?? new TrialWorker();
  idle = undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let isAnswered = false;
  const stop = (): void => {
    clearTimeout(timer);
    if (isAnswered) return;
    worker.onmessage = null;
    worker.terminate();
  };
  const fail = (said: string): void => {
    stop();
    tell({ mistake: { said } });
  };
  worker.onerror = () => fail("The rules could not be tried. Reload the page.");
  worker.onmessage = ({ data }: MessageEvent<Trial | "begun">) => {
    // The time that a slow network takes to fetch the worker is not the rules' fault.
    if (data === "begun") {
      timer = setTimeout(fail, LONGEST, "These rules take too long to work out. Try fewer dice, or smaller numbers.");
      return;
    }
    clearTimeout(timer);
    [idle, isAnswered] = [worker, true];
    tell(data);
  };
  worker.postMessage(text);
  return stop;
}

/** Tries the text off the page's thread. While it has a mistake, the sample is the last that had none. */
export function useTrial(text: string): Trial & { isStale: boolean } {
  const [trial, setTrial] = useState<Trial & { text?: string }>({});
  const [first] = useState(text);
  useEffect(() => {
    let stop: (() => void) | undefined;
    const tell = (next: Trial): void => setTrial(({ sample }) => ({ ...(sample && { sample }), ...next, text }));
    const pause = setTimeout(
      () => {
        stop = begin(text, tell);
      },
      text === first ? 0 : PAUSE_IN_TYPING,
    );
    return () => {
      clearTimeout(pause);
      stop?.();
    };
  }, [text, first]);
  return { ...trial, isStale: trial.text !== text };
}
