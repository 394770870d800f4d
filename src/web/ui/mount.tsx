import type { ReactNode } from "react";
import { createRoot } from "react-dom/client";
import { UNFETCHED } from "../../core/words.ts";
import { closeDialogsOnBack } from "./back.ts";
import { Trouble } from "./Masthead.tsx";

/** Draws a page. React leaves nothing of one that throws, so then it shows `instead`, until the address changes. */
export function mount(
  page: ReactNode,
  instead: ReactNode = <Trouble message="This cannot be shown. Reload the page." />,
): void {
  // Each browser has its own words for a script that it could not fetch, and none says what to do.
  addEventListener("vite:preloadError", ({ payload }) => Object.assign(payload, { message: UNFETCHED }));
  closeDialogsOnBack();
  const root = createRoot(document.getElementById("app") as HTMLElement, {
    onUncaughtError(error) {
      reportError(error);
      root.render(instead);
      addEventListener("hashchange", () => root.render(page), { once: true });
    },
  });
  root.render(page);
}
