import { type ReactNode, useEffect, useState } from "react";
import type { JournalPage } from "../../app/service.ts";
import { accountOf, sumSaid } from "../../campaign/account.ts";
import { whenOf } from "../../core/journal.ts";
import type { World } from "../../core/world.ts";
import { service } from "../client.ts";
import { useGame } from "../game.ts";
import { whileWanted } from "../live.ts";
import { Button, Problem } from "../ui/Button.tsx";
import { Heads } from "../ui/Heads.tsx";

/** The journal's money lines, with what the purse held after each. */
export function Account({ id }: { id: string }): ReactNode {
  const { ruleset, world } = useGame();
  // The balances are worked back from a purse, so the lines are kept with the one that they were asked for with.
  const [page, setPage] = useState<JournalPage & Pick<World, "purse">>();
  const [problem, setProblem] = useState<string>();
  useEffect(() => {
    setProblem(undefined);
    return whileWanted(service.account({ id }), (latest) => setPage({ ...latest, purse: world.purse }), setProblem);
  }, [id, world]);
  const earlier = (shown: NonNullable<typeof page>): Promise<void> =>
    service.account({ id, past: shown.past }).then(
      ({ lines, past }) =>
        setPage((now) => (now === shown ? { ...shown, lines: [...shown.lines, ...lines], past } : now)),
      (error: Error) => setProblem(error.message),
    );

  return (
    <section className="panel">
      <h2>The account in {ruleset.money.coin}, latest first</h2>
      {page?.lines.length === 0 && <p className="muted">No money has changed hands yet.</p>}
      {page && page.lines.length > 0 && (
        <table className="account">
          <Heads of={["What", "In or out", "Purse"]} />
          <tbody>
            {accountOf(page.lines, page.purse).map(({ line, sum, balance }, at) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: lines have no identity, and no state
              <tr key={at}>
                <td>
                  <small>{whenOf(line, world).day}</small>
                  {line.text}
                </td>
                <td>{sumSaid(sum, "+")}</td>
                <td className={(balance ?? 0) < 0 ? "debt" : undefined}>{sumSaid(balance)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <Problem>{problem}</Problem>
      {page?.past !== undefined && <Button onClick={() => earlier(page)}>Earlier</Button>}
    </section>
  );
}
