import { ms } from "./measure.js";

const TAPS = 48;

/** In the page: from the tap on an amount until the frame that shows the row changed has been drawn. */
function timeTap([button, card]) {
  const points = () => card.querySelector(".glance").textContent;
  const before = points();
  const started = performance.now();
  button.click();
  return new Promise((resolve) => {
    const look = () =>
      points() === before ? requestAnimationFrame(look) : setTimeout(() => resolve(performance.now() - started));
    requestAnimationFrame(look);
  });
}

/** Hurts each of the long story's heroes in turn, and gives a row for a report. */
export async function timeTaps(page) {
  const taps = [];
  for (let tap = 0; tap < TAPS; tap++) {
    const name = `Hero ${1 + (tap % 12)}`;
    await page.getByRole("button", { name: `Damage ${name}`, exact: true }).click();
    const targets = [
      page.getByRole("button", { name: "3", exact: true }),
      page.getByRole("article", { name, exact: true }),
    ];
    await page.waitForTimeout(300);
    taps.push(await page.evaluate(timeTap, await Promise.all(targets.map((target) => target.elementHandle()))));
  }
  taps.sort((a, b) => a - b);
  return ["tap to updated row", `median ${ms(taps[taps.length >> 1])}, slowest ${ms(taps.at(-1))}`];
}
