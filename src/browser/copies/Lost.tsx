import type { ReactNode } from "react";
import { unlessSame, useLive } from "../../web/live.ts";
import { Problem } from "../../web/ui/Button.tsx";
import { storage } from "../storage/index.ts";
import { headOf } from "../storage/memory-store.ts";
import { Copies } from "./Copies.tsx";

async function lostUnless(last?: string): Promise<{ tag: string; campaigns: Held[] } | undefined> {
  const campaigns = (await storage.lost()).map(({ id, state }) => ({
    id,
    title: headOf(state).title,
    isHeld: storage.holds(state),
  }));
  return unlessSame({ campaigns }, last);
}

interface Held {
  id: string;
  title: string;
  isHeld: boolean;
}

/** On the first page: the campaigns that a clearing took while it was open. */
export function Lost(): ReactNode {
  const { campaigns = [] } = useLive(lostUnless).view ?? {};
  if (campaigns.length === 0) return null;
  return (
    <section className="stack">
      <Problem>
        This browser's data has been cleared. What this page still holds goes when you leave, so save a copy of each
        campaign that has none. You can then open that.
      </Problem>
      <ul className="campaigns">
        {campaigns.map(({ id, title, isHeld }) => (
          <li key={id} className="panel">
            <div>
              <b>{title}</b>
              {!isHeld && <small>This page does not hold all of it, so only an earlier copy can bring it back.</small>}
            </div>
            <Copies id={id} />
          </li>
        ))}
      </ul>
    </section>
  );
}
