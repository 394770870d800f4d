import "../no-eval.ts";
import { OWN } from "../../core/rules.ts";
import { fetchGame } from "../../rulesets/index.ts";
import { trialOf } from "./trial.ts";

addEventListener("message", ({ data }: MessageEvent<string>) => {
  fetchGame(OWN).then(() => {
    postMessage("begun");
    postMessage(trialOf(data));
  }, reportError);
});
