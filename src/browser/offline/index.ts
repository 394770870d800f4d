/** The one file is whole by itself. A site on plain HTTP is not allowed a service worker. */
export const isOneFile = import.meta.env.MODE === "one-file";

/** Long enough for the first screen and its odds to have the network to themselves. */
const HEAD_START = 2000;

async function register(): Promise<boolean> {
  const { serviceWorker } = navigator;
  if (!serviceWorker.controller) await new Promise((resolve) => setTimeout(resolve, HEAD_START));
  const registration = await serviceWorker.register("service-worker.js");
  // An app on a home screen may go for weeks without being loaded anew.
  document.addEventListener("visibilitychange", () => void registration.update().catch(() => undefined));
  return Boolean(await serviceWorker.ready);
}

/** Resolves to whether the app will open with no network. */
export const worksOffline: Promise<boolean> = isOneFile ? Promise.resolve(true) : register().catch(() => false);
