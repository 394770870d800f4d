import type { ComponentType } from "react";
import type { Campaign, Service } from "../app/service.ts";
import { saveFile } from "./ui/save-file.tsx";

/** Where the app runs: the service, and the parts of screens that only some hosts have. */
export interface Host {
  service: Service;
  /** The address at which anyone can open this app, if there is one. */
  site?: string | undefined;
  /** Says when a campaign was last copied somewhere safe, and saves a copy. `tag` is that of its view, if it is open. */
  Copies?: ComponentType<Campaign & { tag?: string }>;
  /** A dialog that comes before a campaign of one's own is started. */
  BeforeStarting?: ComponentType<{ onStart(): void; onClose(): void }> | undefined;
  /** Tells of campaigns that have gone from the list without being deleted. */
  Lost?: ComponentType;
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

export const save = (file: File): void => void saveFile(file);

export const saveAs = (name: string, blob: Blob): void => save(new File([blob], name, { type: blob.type }));
