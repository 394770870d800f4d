import { type Archive, archiveFromScenario, archiveOf } from "../campaign/archive.ts";
import type { Ledger } from "../campaign/ledger.ts";
import { headerIn } from "../campaign/sqlite/format.ts";
import { momentSaid } from "../core/calendar.ts";
import { LIMITS } from "../core/limits.ts";
import { namesOf } from "../core/names.ts";
import { Refusal, refuse } from "../core/refusal.ts";
import { OWN } from "../core/rules.ts";
import { fetchEveryGame, fetchGame, rulesetFrom } from "../rulesets/index.ts";
import { Cache } from "./cache.ts";
import { type Listed, type ListedBackup, type Service, type Summary, Unavailable } from "./service.ts";
import type { Storage } from "./storage.ts";
import { distinctTitle, titleFrom } from "./titles.ts";
import { bytesOf } from "./upload.ts";

interface Heading {
  title: string;
  stamp: string;
  summary: Summary;
  lastActionAt: string | undefined;
}

function headingOf(ledger: Ledger): Heading {
  const { title, stamp, ruleset, world } = ledger.now();
  const time = momentSaid(world, world.minute);
  const summary = { ruleset: ruleset.title, time, party: namesOf(world.characters.slice(0, 12)) };
  return { title, stamp, summary, lastActionAt: ledger.toUndo()?.at };
}

const problemFrom = (error: unknown): string =>
  error instanceof Refusal || error instanceof Unavailable ? error.message : "It cannot be read, and may be damaged.";

type Methods = "list" | "create" | "createFromFile" | "rename" | "setDeleted" | "erase";

/** The list of campaigns and their backups, and the ways into it and out of it. */
export function campaignsIn(storage: Storage): Pick<Service, Methods | "backups" | "restoreBackup" | "eraseBackup"> {
  const headings = new Cache<Heading>();
  const started = new Map<string, Promise<string>>();

  /** Whatever is wrong with one campaign, the others are listed, and without a wait. */
  async function listed(id: string): Promise<Listed> {
    let known = { id, title: id, playedAt: 0, isDeleted: false };
    try {
      const { version, ...status } = await storage.status(id);
      known = { ...known, ...status };
      const { title, summary, lastActionAt } = await headings.get(id, version, () =>
        storage.open(id, headingOf, { wait: false }),
      );
      return { ...known, title, lastActionAt, ...summary };
    } catch (error) {
      return { ...known, title: headings.last(id)?.title ?? id, problem: problemFrom(error) };
    }
  }
  const all = async (): Promise<Listed[]> => Promise.all((await storage.ids()).map(listed));

  async function distinct(archive: Archive): Promise<Archive> {
    const taken = (await all()).map(({ title }) => title);
    return { ...archive, title: distinctTitle(archive.title, taken) };
  }

  /** A new campaign is stamped with the request that made it, so that a retry finds it even after a restart. */
  async function findOrAdd(request: string, make: () => Promise<Archive>): Promise<string> {
    const made = (await all()).find(({ id }) => headings.last(id)?.stamp === request);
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
    create: ({ request, title, sample, preset, ...asked }) =>
      start(request, async () => {
        await fetchGame(typeof asked.ruleset === "string" ? asked.ruleset : OWN);
        const ruleset = rulesetFrom(asked.ruleset);
        const archive = archiveFromScenario(
          { ...(sample && ruleset.sample), ruleset: asked.ruleset, preset },
          ruleset.title,
        );
        return title === undefined ? distinct(archive) : { ...archive, title: titleFrom(title) };
      }),
    createFromFile: ({ request, file }) =>
      start(request, async () => {
        const title = file.name.replace(/\.\w+$/, "").slice(0, LIMITS.nameLength) || "Campaign";
        const [bytes] = await Promise.all([bytesOf(file, "createFromFile"), fetchEveryGame()]);
        // It is always a campaign of its own, so it cannot overwrite play that is newer.
        if (file.name.endsWith(".campaign") || headerIn(bytes).isSqlite)
          return distinct(await storage.archiveIn(file.name, bytes));
        const { archiveIn } = await import("../campaign/from-file.ts");
        return distinct(archiveIn(file.name, bytes, title));
      }),
    rename: ({ id, title }) => storage.open(id, (ledger) => void ledger.rename(titleFrom(title))),
    setDeleted: ({ id, isDeleted }) => storage.setDeleted(id, isDeleted),
    async erase({ id }) {
      if (!(await storage.status(id)).isDeleted) refuse("This campaign has been brought back, so it was not removed.");
      await storage.erase(id);
    },

    async backups({ id }) {
      if (!(await storage.ids()).includes(id)) refuse("There is no such campaign.");
      const backups: ListedBackup[] = [];
      for (const { name, madeAt, isUpgrade } of await storage.backups(id)) {
        const summary = await storage.readBackup(id, name, headingOf).then(
          ({ summary }) => summary,
          (error) => ({ problem: problemFrom(error) }),
        );
        backups.push({ name, madeAt, isUpgrade, ...summary });
      }
      return { title: (await listed(id)).title, backups };
    },
    restoreBackup: ({ id, name, request }) =>
      start(request, async () => {
        const archive = await storage.readBackup(id, name, archiveOf);
        const { madeAt = 0 } = (await storage.backups(id)).find((backup) => backup.name === name) ?? {};
        const day = new Date(madeAt).toLocaleDateString("en-GB", { day: "numeric", month: "short" });
        return distinct({ ...archive, title: `${day} backup of ${archive.title}` });
      }),
    eraseBackup: ({ id, name }) => storage.eraseBackup(id, name),
  };
}
