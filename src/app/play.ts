import type { Ledger, Turn } from "../campaign/ledger.ts";
import { summaryOf } from "../campaign/summary.ts";
import type { Line } from "../core/journal.ts";
import { refuse } from "../core/refusal.ts";
import { fetchEveryGame } from "../rulesets/index.ts";
import { Cache } from "./cache.ts";
import type { Done, PlayersView, Service, View } from "./service.ts";
import type { Storage } from "./storage.ts";
import { bytesOf } from "./upload.ts";
import { accountPage, journalPage, playersJournalOf, playersViewOf, tagged, viewOf } from "./views.ts";

const MOST_LINES = 200;

/** What happens inside one campaign. */
export function playIn(
  storage: Storage,
): Pick<
  Service,
  "view" | "playersView" | "playersStory" | "do" | "undo" | "redo" | "journal" | "account" | "readParty"
> {
  const views = new Cache<View>();
  const backedUp = new Cache<void>();
  const playersJournals = new Cache<Line[]>();
  const playersViews = new Cache<PlayersView>();

  async function versionOf(id: string): Promise<string> {
    const { isDeleted, version } = await storage.status(id);
    return isDeleted ? refuse("This campaign has been deleted. The list of campaigns can bring it back.") : version;
  }
  async function change(id: string, play: (ledger: Ledger) => Turn): Promise<Done> {
    await versionOf(id);
    return storage.open(id, (ledger) => {
      const { entry } = play(ledger);
      return { view: viewOf(ledger), summary: summaryOf(entry), lines: entry.lines.slice(-MOST_LINES) };
    });
  }

  return {
    async view({ id, tag }) {
      const version = await versionOf(id);
      const view = await views.get(id, version, () => storage.open(id, viewOf));
      // A backup reads the whole campaign, and may find damage. A page that is turned away asks again and again.
      if (!tag) await backedUp.get(id, `${version} ${new Date().toDateString()}`, () => storage.backUp(id));
      return view.tag === tag ? undefined : view;
    },
    async playersView({ id, tag }) {
      const view = await playersViews.get(id, await versionOf(id), () => storage.open(id, playersViewOf).then(tagged));
      return view.tag === tag ? undefined : view;
    },
    async playersStory({ id, character }) {
      const lines = await playersJournals.get(id, await versionOf(id), () => storage.open(id, playersJournalOf));
      return lines.filter(({ ids }) => ids.includes(character));
    },
    do: ({ id, action, ...terms }) => change(id, (ledger) => ledger.do(action, terms)),
    undo: ({ id, ...terms }) => change(id, (ledger) => ledger.undo(terms)),
    redo: ({ id, ...terms }) => change(id, (ledger) => ledger.redo(terms)),
    journal: ({ id, past, character }) => storage.open(id, (ledger) => journalPage(ledger, past, character)),
    account: ({ id, past }) => storage.open(id, (ledger) => accountPage(ledger, past)),
    async readParty({ id, file, sheet }) {
      const { ruleset, world } = await storage.open(id, (ledger) => ledger.now());
      const [{ readParty }] = await Promise.all([import("../importers/index.ts"), fetchEveryGame()]);
      return readParty(file.name, await bytesOf(file, "readParty"), ruleset, world, sheet);
    },
  };
}
