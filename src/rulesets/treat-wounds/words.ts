import { duration } from "../../core/clock.ts";
import { capital } from "../../core/words.ts";
import type { Pathfinder } from "./character.ts";

/** A feat or a focus spell as the books write it, as in "Hymn of Healing". */
export const titled = (name: string): string =>
  name
    .replace(/^oceans-/, "ocean-s-")
    .replace(/-s(?=-)/g, "'s")
    .split("-")
    .map((word, at) => (at > 0 && ["in", "of", "on", "the"].includes(word) ? word : capital(word)))
    .join(" ");

export const busySaid = ({ busyFor, busyWith }: Pathfinder): string =>
  `${busyWith === "sleep" ? "asleep" : "busy treating"} for ${duration(busyFor)}`;

export const refocusSaid = ({ refocusFor }: Pathfinder): string => `busy refocusing for ${duration(refocusFor)}`;
