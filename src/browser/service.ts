import { serviceOver } from "../app/index.ts";
import type { Campaign, Service } from "../app/service.ts";
import { refuse } from "../core/refusal.ts";
import { noteStart, safetyOf } from "./copies/copies.ts";
import { Gone, storage } from "./storage/index.ts";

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

/** Says the next step towards getting a cleared campaign back. */
async function adviseOnLoss(id: string, isOnScreen: boolean): Promise<never> {
  const lost = "This browser no longer has this campaign.";
  if (!isOnScreen) refuse(`${lost} If you have a copy of it, go on with Open a copy.`);
  const { unsaved, isDownload } = await safetyOf(id);
  if (unsaved > 0) refuse(`${lost} Before you leave, save a copy. You can then open that.`);
  const last = isDownload ? "If your last download was saved, it" : "Your last copy";
  refuse(
    `${lost} ${last} holds all its play, so go on with Open a copy.${isDownload ? " If not, save a copy first." : ""}`,
  );
}

/** The service, as the browser hosts it. */
export const service: Service = {
  ...plain,
  create: (asked) => started(plain.create(asked), asked.request),
  createFromFile: (asked) =>
    started(plain.createFromFile(asked), asked.request, asked.file.lastModified).finally(askToPersist),
  view: (asked) =>
    plain
      .view(asked)
      .catch((error) => (error instanceof Gone ? adviseOnLoss(asked.id, Boolean(asked.tag)) : Promise.reject(error))),
  do: (asked) => plain.do(asked).finally(askToPersist),
};
