import { CalendarClock, Flag } from "lucide-react";
import type { ReactNode } from "react";
import { countdownSaid } from "../../core/calendar.ts";
import { DAY } from "../../core/clock.ts";
import { readinessSaid } from "../../core/readiness.ts";
import { useGame } from "../game.ts";
import { useIsPhone } from "../ui/media.ts";
import { Opener } from "./Opener.tsx";

/** The deadline as it counts down, and what ready means. Nothing, for a table that has neither. */
export function Aim(): ReactNode {
  const { world } = useGame();
  const { deadline, ready, minute } = world;
  const isPhone = useIsPhone();
  // One that has passed stays in view for a day, except on a phone, where the party needs the room.
  const isShown = deadline && (isPhone ? minute <= deadline.minute : minute < deadline.minute + DAY);
  const { when, left } = isShown ? countdownSaid(world, deadline) : {};
  if (!isShown && ready.length === 0) return null;
  return (
    <section className="aim" aria-label="Deadline and readiness">
      {isShown && (
        <Opener
          className={deadline.minute - minute <= DAY ? "near" : ""}
          icon={CalendarClock}
          opens={({ DeadlineDialog }) => <DeadlineDialog />}
        >
          <span>
            {deadline.name}: <b>{left}</b>{" "}
            <small>
              {when}
              {deadline.hidden && " · hidden"}
            </small>
          </span>
        </Opener>
      )}
      {ready.length > 0 && (
        <Opener icon={Flag} opens={({ ReadyDialog }) => <ReadyDialog />}>
          <span>Ready means {readinessSaid(world)}</span>
        </Opener>
      )}
    </section>
  );
}
