import type { RollRecord } from "../core/dice.ts";
import type { Line } from "../core/journal.ts";
import type { Action } from "../core/ruleset.ts";
import type { World } from "../core/world.ts";
import type { Patch } from "./changes.ts";

/** What is stored is not as it was written. The message completes "This campaign is damaged: ". */
export class Damaged extends Error {}

/** `undone` can be redone. It becomes `dropped` when something else is done instead. */
export const STANDINGS = ["done", "undone", "dropped"] as const;
export type Standing = (typeof STANDINGS)[number];

/** One action, with its dice, its journal lines and its outcome. */
export interface Entry {
  id: number;
  /** When it was entered, in the real world. */
  at: string;
  standing: Standing;
  action: Action;
  rolls: RollRecord[];
  lines: Line[];
  changes: Patch[];
}

/** Stands for the action of an entry that an upgrade found damaged. Undo stops at it. */
export const DAMAGED_ACTION: Action = { do: "damaged" };

export interface Head {
  title: string;
  /** Counts the changes. */
  revision: number;
  /** Replaced at random with every change. Two copies that were played apart can share a revision, but never this. */
  stamp: string;
  world: World;
}

export const newStamp = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(12)), (byte) => byte.toString(16).padStart(2, "0")).join("");

export interface Backup {
  /** By this it is restored or deleted. */
  name: string;
  /** In milliseconds since 1970. Only its day is sure. */
  madeAt: number;
  /** It was made before an upgrade, and is kept for good. */
  isUpgrade: boolean;
}

export const REMEMBERED_REQUESTS = 64;

export interface Selection {
  standing?: Standing;
  newestFirst?: boolean;
  /** Only entries past this id, in the chosen direction. */
  past?: number | undefined;
  limit?: number;
}

/** All that a ledger needs of storage. */
export interface Store {
  /** All or nothing, alone among writers, and durable once it returns. */
  transaction<T>(kind: "read" | "write", work: () => T): T;
  head(): Head;
  setHead(head: Head): void;
  /** They are read as they are asked for, within the transaction. */
  entries(selection: Selection): Iterable<Entry>;
  /** Returns the new entry's id. */
  append(entry: Omit<Entry, "id">): number;
  setStanding(id: number, standing: Standing): void;
  dropUndone(): void;
  /** Notes which entry a request made, undid or redid. Only the latest `REMEMBERED_REQUESTS` need be kept. */
  remember(request: string, entry: number): void;
  recall(request: string): number | undefined;
}
