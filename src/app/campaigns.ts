import { type Archive, archiveFromScenario } from "../campaign/archive.ts";
import { archiveIn } from "../campaign/from-file.ts";
import type { Ledger } from "../campaign/ledger.ts";
import { moment } from "../core/clock.ts";
import { LIMITS } from "../core/limits.ts";
import { folded, namesOf, tidyText } from "../core/names.ts";
import { Refusal, refuse } from "../core/refusal.ts";
import { rulesetCalled } from "../rulesets/index.ts";
import { Cache } from "./cache.ts";
import { type Listed, type Service, Unavailable } from "./service.ts";
import type { Storage } from "./storage.ts";
import { bytesOf } from "./upload.ts";

type Summary = Pick<Listed, "title" | "ruleset" | "time" | "party"> & { stamp: string };

function summaryOf(ledger: Ledger): Summary {
  const { title, stamp, ruleset, world } = ledger.now();
  const time = moment(world.minute, world.settings.dawnHour);
  return { title, stamp, ruleset: ruleset.title, time, party: namesOf(world.characters.slice(0, 12)) };
}

function titleFrom(typed: string): string {
  const title = tidyText(typed) || refuse("Give the campaign a name.");
  return title.length <= LIMITS.nameLength ? title : refuse(`A name can have ${LIMITS.nameLength} letters at most.`);
}

const noted = (title: string, note: string): string =>
  `${title.slice(0, LIMITS.nameLength - note.length - 3).trimEnd()} (${note})`;

/** The list of campaigns, and the ways into it and out of it. */
export function campaignsIn(
  storage: Storage,
): Pick<Service, "list" | "create" | "createFromFile" | "rename" | "setDeleted"> {
  const summaries = new Cache<Summary>();
  const started = new Map<string, Promise<string>>();

  /** Whatever is wrong with one campaign, the others are listed, and without a wait. */
  async function listed(id: string): Promise<Listed> {
    let known = { id, title: id, playedAt: 0, isDeleted: false };
    try {
      const { version, ...status } = await storage.status(id);
      known = { ...known, ...status };
      const { stamp: _, ...summary } = await summaries.get(id, version, () =>
        storage.open(id, summaryOf, { wait: false }),
      );
      return { ...known, ...summary };
    } catch (error) {
      const isExplained = error instanceof Refusal || error instanceof Unavailable;
      const problem = isExplained ? error.message : "This campaign cannot be read, and may be damaged.";
      return { ...known, title: summaries.last(id)?.title ?? id, problem };
    }
  }
  const all = async (): Promise<Listed[]> => Promise.all((await storage.ids()).map(listed));

  /** Under a title that no other campaign has, so that a copy can be told from its original. */
  async function distinct(archive: Archive, note: string): Promise<Archive> {
    const taken = new Set((await all()).map(({ title }) => folded(title)));
    let { title } = archive;
    for (let copy = 1; taken.has(folded(title)); copy++)
      title = noted(archive.title, copy > 1 ? `${note} ${copy}` : note);
    return { ...archive, title };
  }

  /** A new campaign is stamped with the request that made it, so that a retry finds it even after a restart. */
  async function findOrAdd(request: string, make: () => Promise<Archive>): Promise<string> {
    const made = (await all()).find(({ id }) => summaries.last(id)?.stamp === request);
    return made?.id ?? storage.add(await make(), request);
  }
  async function start(request: string, make: () => Promise<Archive>): Promise<{ id: string }> {
    const starting = started.get(request) ?? findOrAdd(request, make);
    started.set(request, starting);
    starting.catch(() => started.delete(request));
    return { id: await starting };
  }

  return {
    list: async () => ({ campaigns: (await all()).sort((a, b) => b.playedAt - a.playedAt), folder: storage.folder }),
    create: ({ request, title, sample, ...asked }) =>
      start(request, async () => {
        const ruleset = rulesetCalled(asked.ruleset);
        const archive = archiveFromScenario({ ruleset: ruleset.id, ...(sample && ruleset.sample) }, ruleset.title);
        return title === undefined ? distinct(archive, "copy") : { ...archive, title: titleFrom(title) };
      }),
    createFromFile: ({ request, file }) =>
      start(request, async () => {
        const title = file.name.replace(/\.\w+$/, "").slice(0, LIMITS.nameLength) || "Campaign";
        return distinct(archiveIn(file.name, await bytesOf(file, "createFromFile"), title), "copy");
      }),
    rename: ({ id, title }) => storage.open(id, (ledger) => void ledger.rename(titleFrom(title))),
    setDeleted: ({ id, isDeleted }) => storage.setDeleted(id, isDeleted),
  };
}
