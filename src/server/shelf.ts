import { existsSync, mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Archive } from "../campaign/archive.ts";
import { createCampaign, withCampaign } from "../campaign/sqlite/file.ts";
import { moment } from "../core/clock.ts";
import { namesOf, slug } from "../core/names.ts";
import { Refusal, refuse } from "../core/refusal.ts";
import { onDisk } from "../files/disk.ts";
import type { Listed } from "./api.ts";

const SUFFIX = ".campaign";
const ONLY = "campaign";

/** The campaigns being served: a folder's, or one file. An id is only ever looked up, and never made into a path. */
export class Shelf {
  readonly folder: string | undefined;
  private readonly file: string | undefined;

  constructor(where: { folder: string } | { file: string }) {
    if ("file" in where) this.file = resolve(where.file);
    else {
      this.folder = resolve(where.folder);
      onDisk(where.folder, () => mkdirSync(where.folder, { recursive: true }));
    }
  }

  paths(): Map<string, string> {
    const { folder, file } = this;
    if (!folder) return new Map([[ONLY, file as string]]);
    const files = readdirSync(folder, { withFileTypes: true }).filter(
      (one) => one.isFile() && one.name.endsWith(SUFFIX),
    );
    return new Map(files.map(({ name }) => [name.slice(0, -SUFFIX.length), join(folder, name)]));
  }

  /** The latest played first. */
  list(): Listed[] {
    const listed = [...this.paths()].map(([id, path]): Listed => {
      const common = { id, playedAt: statSync(path).mtimeMs, isDeleted: this.isDeleted(path) };
      try {
        const { title, ruleset, world } = withCampaign(path, (ledger) => ledger.now());
        const time = moment(world.minute, world.settings.dawnHour);
        return { ...common, title, ruleset: ruleset.title, time, party: namesOf(world.characters.slice(0, 12)) };
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        return { ...common, title: id, problem: error.message };
      }
    });
    return listed.sort((a, b) => b.playedAt - a.playedAt);
  }

  /** Returns the new campaign's id. */
  add(archive: Archive): string {
    const folder = this.mustBeFolder();
    const base = slug(archive.title.normalize("NFKD").replace(/[^ -~]/g, "")).slice(0, 40) || "campaign";
    let id = base;
    for (let copy = 2; existsSync(join(folder, id + SUFFIX)); copy++) id = `${base}-${copy}`;
    const path = join(folder, id + SUFFIX);
    createCampaign(path, archive);
    this.setDeleted(path, false);
    return id;
  }

  isDeleted(path: string): boolean {
    return this.folder !== undefined && existsSync(`${path}.deleted`);
  }

  /** Deleting only leaves a mark beside the file, so that it can always be taken back. */
  setDeleted(path: string, isDeleted: boolean): void {
    this.mustBeFolder();
    onDisk(path, () => (isDeleted ? writeFileSync(`${path}.deleted`, "") : rmSync(`${path}.deleted`, { force: true })));
  }

  private mustBeFolder(): string {
    return this.folder ?? refuse("Only one campaign is being served. Start Convalesce without a file to keep several.");
  }
}
