import { archiveOf } from "../campaign/archive.ts";
import { exportOf } from "../campaign/export.ts";
import { filtered, journalCsv, markdownOf } from "../campaign/journal.ts";
import { linesForPlayers } from "../campaign/players.ts";
import { fileNameFor } from "./file-name.ts";
import type { Service } from "./service.ts";
import type { Storage } from "./storage.ts";

const TYPES = { json: "application/json", md: "text/markdown", csv: "text/csv" };

const fileOf = (words: (string | false | undefined)[], format: keyof typeof TYPES, text: string | Blob): File =>
  new File([text], `${words.flatMap((word) => (word ? fileNameFor(word) : [])).join("-")}.${format}`, {
    type: TYPES[format],
  });

/** The files that a campaign can be saved as. Each is named after the campaign's present title. */
export const exportsFrom = (storage: Storage): Pick<Service, "exportCampaign" | "exportJournal" | "exportRoster"> => ({
  async exportCampaign({ id }) {
    const archive = await storage.open(id, archiveOf);
    return fileOf([archive.title], "json", new Blob(exportOf(archive)));
  },
  async exportJournal({ id, format, character, forPlayers }) {
    const [{ title, world }, all] = await storage.open(id, (ledger) =>
      ledger.reading(() => [ledger.now(), ledger.journal()] as const),
    );
    const lines = filtered(forPlayers ? linesForPlayers(all, world) : all, world, { character });
    const { dawnHour } = world.settings;
    const text = format === "csv" ? journalCsv(lines, dawnHour) : `${markdownOf(title, lines, dawnHour).join("\n")}\n`;
    return fileOf([title, character, "journal", forPlayers && "for players"], format, text);
  },
  async exportRoster({ id, isBlank }) {
    const { title, ruleset, world } = await storage.open(id, (ledger) => ledger.now());
    const { rosterCsv } = await import("../importers/roster.ts");
    const text = rosterCsv(ruleset, isBlank ? { ...world, characters: [] } : world);
    return fileOf([title, isBlank ? "template" : "party"], "csv", text);
  },
});
