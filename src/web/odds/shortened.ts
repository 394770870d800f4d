import { briefly, minutesIn } from "../../core/clock.ts";

/** A figure with its hours and minutes in short, so that a table of them fits a phone. */
export const shortened = (figure: string): string =>
  figure.replace(/\d+ hours?( \d+ minutes?)?|\d+ minutes?/g, (time) => briefly(minutesIn(time) ?? 0));
