import "../no-eval.ts";
import { trialOf } from "./trial.ts";

addEventListener("message", ({ data }: MessageEvent<string>) => {
  postMessage("begun");
  postMessage(trialOf(data));
});
