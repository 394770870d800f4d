import { duration } from "../../core/clock.ts";
import { capital } from "../../core/words.ts";
import type { Feat, Pathfinder } from "./character.ts";

export const featSaid = (feat: Feat): string => feat.split("-").map(capital).join(" ");

export const busySaid = ({ busyFor, busyWith }: Pathfinder): string =>
  `busy ${busyWith === "refocusing" ? "refocusing" : "treating"} for ${duration(busyFor)}`;
