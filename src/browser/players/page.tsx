import { createRoot } from "react-dom/client";
import type { PlayersService, PlayersView, Service } from "../../app/service.ts";
import { refuse } from "../../core/refusal.ts";
import { UNFETCHED } from "../../core/words.ts";
import { Players } from "../../web/players.tsx";
import { idIn } from "../../web/screens/address.ts";
import { Trouble } from "../../web/ui/Masthead.tsx";
import { viewIn } from "./snapshot.ts";

const UNREADABLE = "This cannot be shown. Ask the game master for the link again.";
const ELSEWHERE =
  "This window works only in the game master's browser, while the campaign is there. Ask them to open it again from Players, or for a snapshot.";

/** Any other reason is worded for the game master. */
const turnAway = ({ message }: Error): never => refuse(message === UNFETCHED ? message : ELSEWHERE);

/** The players' page, at `#players/CAMPAIGN` to follow the game, or at `#snapshot/TEXT`. */
export function showPlayers(service: Service, kind: string, rest: string): void {
  const isLive = kind === "#players";
  const players: PlayersService = {
    view: async ({ tag }): Promise<PlayersView | undefined> => {
      if (isLive) return service.playersView({ id: idIn(rest), tag }).catch(turnAway);
      return tag ? undefined : viewIn(rest);
    },
    ...(isLive && {
      story: ({ character }) => service.playersStory({ id: idIn(rest), character }).catch(turnAway),
    }),
  };
  // Anyone can write a link, so a snapshot may hold anything.
  const root = createRoot(document.getElementById("app") as HTMLElement, {
    onUncaughtError: () => root.render(<Trouble message={UNREADABLE} />),
  });
  root.render(
    <>
      {!isLive && <p className="snapshot-note">A snapshot: it does not follow the game.</p>}
      <Players service={players} />
    </>,
  );
}
