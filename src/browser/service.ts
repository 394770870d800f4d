import { serviceOver } from "../app/index.ts";
import type { Campaign, Service } from "../app/service.ts";
import { noteStart } from "./copies/copies.ts";
import { storage } from "./storage/index.ts";

const plain = serviceOver(storage, {
  playersLinks: async ({ id }) => [{ url: new URL(`#players/${encodeURIComponent(id)}`, location.href).href }],
});

let hasAsked = false;

/** Firefox puts this to the user, so it waits until there is something to keep. */
function askToPersist(): void {
  if (!hasAsked) navigator.storage?.persist?.().catch(() => undefined);
  hasAsked = true;
}

async function started(starting: Promise<Campaign>, request: string, savedAt?: number): Promise<Campaign> {
  const campaign = await starting;
  await noteStart(campaign.id, request, savedAt);
  return campaign;
}

/** The service, as the browser hosts it. */
export const service: Service = {
  ...plain,
  create: (asked) => started(plain.create(asked), asked.request),
  createFromFile: (asked) =>
    started(plain.createFromFile(asked), asked.request, asked.file.lastModified).finally(askToPersist),
  do: (asked) => plain.do(asked).finally(askToPersist),
};
