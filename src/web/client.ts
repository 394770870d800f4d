import type { ComponentType } from "react";
import type { Campaign, Service } from "../app/service.ts";

/** Where the app runs: the service, and the parts of screens that only some hosts have. */
export interface Host {
  service: Service;
  /** Says when a campaign was last copied somewhere safe, and saves a copy. `tag` changes when the campaign does. */
  Copies?: ComponentType<Campaign & { tag?: string }>;
  /** A dialog that comes before a campaign of one's own is started. */
  BeforeStarting?: ComponentType<{ onStart(): void; onClose(): void }> | undefined;
  /** Says where campaigns are kept, in place of the name of their folder. */
  Whereabouts?: ComponentType;
  /** What the players' phones get if there is no server for them to ask. */
  Snapshot?: ComponentType<Campaign>;
}

export let host: Host;
export let service: Service;

/** Called once, before the first screen. */
export function connect(to: Host): void {
  host = to;
  service = to.service;
}

export function saveAs(name: string, blob: Blob): void {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(blob), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 10_000);
}

export const save = (file: File): void => saveAs(file.name, file);
