import { archiveOf } from "../campaign/archive.ts";
import { filtered, markdownOf } from "../campaign/journal.ts";
import { refuse } from "../core/refusal.ts";
import { identityIn } from "../core/world.ts";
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
    const { exportOf } = await import("../campaign/export.ts");
    return fileOf([archive.title], "json", new Blob(exportOf(archive)));
  },
  async exportJournal({ id, format, character, forPlayers }) {
    const [{ title, world }, all] = await storage.open(id, (ledger) =>
      ledger.reading(() => [ledger.now(), ledger.journal()] as const),
    );
    const person = character === undefined ? undefined : identityIn(world, character);
    if (forPlayers && person?.hidden) refuse(`${person.name} is hidden, so the players have no story of them.`);
    const lines = filtered(all, world, { character, forPlayers });
    const heading = person ? `${title}: ${person.name}` : title;
    const text =
      format === "csv"
        ? (await import("../campaign/csv.ts")).journalCsv(lines, world)
        : `${markdownOf(heading, lines, world).join("\n")}\n`;
    return fileOf([title, person?.name, "journal", forPlayers && "for players"], format, text);
  },
  async exportRoster({ id, isBlank }) {
    const { title, ruleset, world } = await storage.open(id, (ledger) => ledger.now());
    const { rosterCsv } = await import("../importers/roster.ts");
    const text = rosterCsv(ruleset, isBlank ? { ...world, characters: [] } : world);
    return fileOf([title, isBlank ? "template" : "party"], "csv", text);
  },
});
