// A build's library in a process of its own, so that its time, its memory and its compiled code are nobody else's.
import { fork } from "node:child_process";
import { resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

const SELF = fileURLToPath(import.meta.url);

export async function libraryIn(root) {
  const library = await import(pathToFileURL(resolve(root, "dist/lib/index.js")));
  // A build from before `using` knew only the plan of spells.
  const plan = (scenario, { using, ...rest }) => library.plan(scenario, library.ways ? { using, ...rest } : rest);
  return { ...library, plan };
}

/** Its `ask` repeats a call for `atLeast` milliseconds, and gives the answer's figures and a call's processor time. */
export function apart(root) {
  const child = fork(SELF, [root]);
  const ask = (call, scenario, options, atLeast = 0) =>
    new Promise((resolve, reject) => {
      const fail = () => reject(new Error(`The build in ${root} gave no answer to ${JSON.stringify(scenario)}`));
      child.once("exit", fail).once("message", (answer) => {
        child.off("exit", fail);
        resolve(answer);
      });
      child.send({ call, scenario, options, atLeast });
    });
  return { ask, stop: () => child.disconnect() };
}

if (process.argv[1] === SELF) {
  const loading = libraryIn(process.argv[2]);
  process.on("message", async ({ call, scenario, options, atLeast }) => {
    const library = await loading;
    const [started, end] = [process.cpuUsage(), performance.now() + atLeast];
    let answer;
    let calls = 0;
    for (; calls === 0 || performance.now() < end; calls++) answer = library[call](scenario, options);
    const { user, system } = process.cpuUsage(started);
    const { exact, bounds, expectedDays: days } = answer;
    const megabytes = process.resourceUsage().maxRSS / 1024;
    process.send({ exact, bounds, days, time: (user + system) / 1000 / calls, megabytes });
  });
}
