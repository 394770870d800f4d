import { ChevronUp } from "lucide-react";
import { type ReactNode, useState } from "react";
import { cardOf, summaryOf } from "../../core/card.ts";
import type { Note } from "../../core/display.ts";
import { capital } from "../../core/words.ts";
import { healsInMinutes } from "../../odds/timeline.ts";
import { fitSaid } from "../../odds/words/said.ts";
import { type Game, useGame } from "../game.ts";
import { Buttons } from "./Buttons.tsx";
import { CardBody, type MemberProps } from "./Card.tsx";
import { iconOf } from "./Chip.tsx";
import { Choose } from "./Choose.tsx";
import { Glance } from "./Gauges.tsx";
import { moodOf } from "./table.ts";

/** One icon for each kind of note. */
function Marks({ notes }: { notes: readonly Note[] }): ReactNode {
  return (
    <span className="signs">
      {[...new Set(notes.map(iconOf))].map((Icon) => {
        const said = notes.flatMap((note) => (iconOf(note) === Icon ? capital(note.text) : [])).join(". ");
        return (
          Icon && (
            <span key={said} role="img" aria-label={said} title={said}>
              <Icon />
            </span>
          )
        );
      })}
    </span>
  );
}

const isUnsaid = ({ brief, condition, kind, isSecret }: Note): boolean =>
  isSecret ?? !(brief || condition || kind === "danger");

/** When they will be fit, in a few words. The row says already what someone is dying of. */
function prospectOf(game: Game, { character, forecast }: MemberProps): string {
  const { ruleset, world } = game;
  const { health, display } = ruleset;
  const odds = forecast.value?.characters.find(({ name }) => name === character.name);
  if (!odds || health.isFit(character) || health.isDead(character) || health.isDying?.(character)) return "";
  const { median, why, ready = "fit" } = odds;
  if (median === 0) return odds.ready ?? "";
  const wants = display.wants(character, world);
  if (median === null && why) return healsInMinutes(ruleset) ? `needs ${wants}` : `never ${ready} without ${wants}`;
  const [said] = fitSaid(game, odds, character);
  return said.charAt(0).toLowerCase() + said.slice(1, -1);
}

/** A character in one line, which opens into their card. */
export function Row(props: MemberProps): ReactNode {
  const game = useGame();
  const { character, forecast } = props;
  const [isOpen, setOpen] = useState(false);
  const card = cardOf(game.ruleset, game.world, character);
  const mood = moodOf(game, character);
  const danger = card.notes.some(({ kind }) => kind === "danger");
  const prospect = prospectOf(game, props);
  const className = `member ${mood} ${danger ? "endangered" : ""} ${isOpen ? "open" : ""}`;
  return (
    <article className={className} aria-label={character.name} tabIndex={-1}>
      <div className="line">
        <Choose who={[character]} label={`Choose ${character.name}`} shortcut="X" />
        <button
          type="button"
          className="opener"
          aria-expanded={isOpen}
          aria-keyshortcuts="O"
          onClick={() => setOpen(!isOpen)}
        >
          <b className="name">{character.name}</b>
          {isOpen ? (
            <>
              <span className="status">{card.status}</span>
              <ChevronUp />
            </>
          ) : (
            <>
              <Glance gauges={card.gauges} />
              <span className="state">
                <span>
                  {summaryOf(card).join(" · ")}
                  <span className="prospect" aria-busy={forecast.isStale}>
                    {prospect && ` · ${prospect}`}
                  </span>
                </span>
                <Marks notes={card.notes.filter(isUnsaid)} />
              </span>
            </>
          )}
        </button>
        {!isOpen && <Buttons character={character} terse />}
      </div>
      {isOpen && (
        <div className="opened">
          <CardBody card={card} {...props} />
        </div>
      )}
    </article>
  );
}
