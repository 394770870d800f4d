import * as z from "zod";
import { label } from "../core/fields.ts";
import { LIMITS } from "../core/limits.ts";
import { Refusal, refuse } from "../core/refusal.ts";
import type { World } from "../core/world.ts";
import { splitJson } from "../files/json.ts";
import { MIB } from "../files/limit.ts";
import { textOf, withoutUtf16 } from "../files/text.ts";
import { type Archive, archiveWith, FORMAT, mustBeKnownVersion } from "./archive.ts";
import { EntryList } from "./entry-list.ts";
import { type History, readThrough } from "./history.ts";
import { migrationsFrom } from "./migrations/index.ts";
import { Damaged, type Entry } from "./store.ts";

/** An archive as JSON in UTF-8. It comes in pieces, since the whole may be more than a string can hold. */
export function exportOf({ entries, ...head }: Archive): Uint8Array<ArrayBuffer>[] {
  const encoder = new TextEncoder();
  const opening = encoder.encode(`${JSON.stringify(head).slice(0, -1)},"entries":[`);
  const comma = encoder.encode(",");
  const pieces = [
    opening,
    ...entries
      .runs()
      .flatMap((run) => [comma, run])
      .slice(1),
    encoder.encode("]}\n"),
  ];
  if (pieces.reduce((size, { length }) => size + length, 0) > LIMITS.exportBytes) {
    refuse(
      `This campaign's export would pass the limit of ${LIMITS.exportBytes / MIB} MiB, and could not be read back. Copy the campaign's file instead: it is whole by itself.`,
    );
  }
  return pieces;
}

/** The mark stands first as it is written, and near the end if a tool has sorted the fields. */
export function isExport(file: Uint8Array): boolean {
  const bytes = withoutUtf16(file);
  const mark = new RegExp(`"format"\\s*:\\s*"${FORMAT}"`);
  return [bytes.subarray(0, 4 * MIB), bytes.subarray(-4 * MIB)].some((end) => mark.test(textOf(end)));
}

const headShape = z.object({
  version: z.int().min(1),
  title: label,
  revision: z.int().min(0),
  world: z.custom<World>(),
  entries: z.tuple([]),
});

function parsed<T>(json: string): T {
  try {
    return JSON.parse(json);
  } catch {
    throw new Damaged("it is not whole JSON");
  }
}

function restore(bytes: Uint8Array, name: string): Archive {
  const { rest, runs } = splitJson(withoutUtf16(bytes));
  const given = parsed<{ version?: number } | null>(textOf(rest));
  mustBeKnownVersion(Number(given?.version) || 0, name);
  const { data: head, error } = headShape.safeParse(given);
  if (!head) throw new Damaged(`its ${String(error.issues[0]?.path[0] ?? "content")} is not as it was written`);
  const history: History = {
    world: head.world,
    isIntact: false,
    *entries(newestFirst) {
      const inOrder = <T>(list: T[]): T[] => (newestFirst ? list.toReversed() : list);
      for (const run of inOrder(runs)) yield* inOrder(parsed<Entry[]>(`[${textOf(run)}]`));
    },
  };
  const entries = new EntryList();
  const world = readThrough(history, migrationsFrom(head.version), (entry) => entries.push(entry));
  return archiveWith({ ...head, world }, entries);
}

/** Reads an export of any format up to today's. */
export function archiveFromExport(bytes: Uint8Array, name: string): Archive {
  try {
    return restore(bytes, name);
  } catch (error) {
    if (!(error instanceof Damaged)) throw error;
    // Such as that its rules are in a later version of their format.
    const why = error.cause instanceof Refusal ? ` ${error.cause.message}` : "";
    return refuse(`${name}: This export is cut short or has been edited: ${error.message}.${why}`);
  }
}
