import { ArchiveRestore, ChevronRight, Download, History, Pencil, Trash2, Upload } from "lucide-react";
import type { ReactNode } from "react";
import type { Listed, Listing } from "../../app/service.ts";
import { GAMES } from "../../rulesets/index.ts";
import { host, save, service } from "../client.ts";
import { unlessSame, useLive } from "../live.ts";
import { Button, FilePicker } from "../ui/Button.tsx";
import { Masthead, Trouble } from "../ui/Masthead.tsx";
import { NamePrompt } from "../ui/NamePrompt.tsx";
import { Prompt } from "../ui/Prompt.tsx";
import { Reload } from "../ui/Reload.tsx";
import { realTimeSaid } from "../ui/real-time.ts";
import { addressOf } from "./address.ts";
import { usePrefetch } from "./Lazy.tsx";
import { isRulesFile } from "./rules-file.ts";
import { StartButtons } from "./StartButtons.tsx";
import { useRequests } from "./use-requests.tsx";

const listingUnless = async (last?: string): Promise<(Listing & { tag: string }) | undefined> =>
  unlessSame(await service.list(), last);

export function Home(): ReactNode {
  const { view: listing, trouble, refresh: load } = useLive(listingUnless);
  const requests = useRequests();
  const { attempt, begin, start, show, overlay } = requests;
  usePrefetch(listing !== undefined);

  const open = async (file: File): Promise<void> => {
    if (await isRulesFile(file)) await (await import("../editor/editor.ts")).openRules(file);
    else begin(() => attempt(start((request) => service.createFromFile({ request, file }))));
  };
  const rename = ({ id, title }: Listed): void =>
    show(
      <NamePrompt
        title="Rename the campaign"
        verb="Rename"
        name={title}
        onSubmit={(title) => service.rename({ id, title }).then(load)}
        onClose={() => show()}
      />,
    );
  const setDeleted = ({ id }: Listed, isDeleted: boolean): void =>
    attempt(service.setDeleted({ id, isDeleted }).then(load));
  const erase = ({ id, title }: Listed): void =>
    show(
      <Prompt
        title="Delete this campaign for good?"
        verb="Delete for good"
        onSubmit={() => service.erase({ id }).then(load)}
        onClose={() => show()}
      >
        <p>
          <b>{title}</b>, its journal and all its backups will be gone. They cannot be brought back.
        </p>
      </Prompt>,
    );
  /** Two of one title, as when a file is copied, are told apart by their files' names. */
  const aboutOf = ({ id, title, problem, ruleset, time, party }: Listed): string => {
    const hasTwin = listing?.campaigns.some((other) => other.id !== id && other.title === title);
    return problem ?? [hasTwin && id, ruleset, time, party?.join(", ")].filter(Boolean).join(" · ");
  };
  const kept = listing?.campaigns.filter(({ isDeleted }) => !isDeleted) ?? [];
  const deleted = listing?.campaigns.filter(({ isDeleted }) => isDeleted) ?? [];

  return (
    <>
      <Masthead title="Convalesce" />
      <Trouble message={trouble} />
      <main className="narrow stack home">
        {host.Lost && <host.Lost />}
        {kept.length > 0 && (
          <section className="stack">
            <h2>Your campaigns</h2>
            <ul className="campaigns">
              {kept.map((campaign) => (
                <li key={campaign.id} className="panel">
                  <a href={addressOf(campaign)}>
                    <b>{campaign.title}</b>
                    <small>{aboutOf(campaign)}</small>
                    {campaign.lastActionAt && <small>Last played {realTimeSaid(campaign.lastActionAt)}</small>}
                  </a>
                  <Reload if={campaign.problem} />
                  <Button
                    className="quiet"
                    icon={Pencil}
                    label={`Rename ${campaign.title}`}
                    onClick={() => rename(campaign)}
                  />
                  <Button
                    className="quiet"
                    icon={Download}
                    label={`Export ${campaign.title}`}
                    onClick={() => attempt(service.exportCampaign({ id: campaign.id }).then(save))}
                  />
                  {listing?.folder && (
                    <>
                      <a
                        className="button quiet icon"
                        href={addressOf(campaign, "backups")}
                        aria-label={`Backups of ${campaign.title}`}
                        title="Backups"
                      >
                        <History />
                      </a>
                      <Button
                        className="quiet"
                        icon={Trash2}
                        label={`Delete ${campaign.title}`}
                        onClick={() => setDeleted(campaign, true)}
                      />
                    </>
                  )}
                  {host.Copies && !campaign.problem && <host.Copies id={campaign.id} />}
                </li>
              ))}
            </ul>
          </section>
        )}
        {listing?.folder && (
          <section className="stack">
            <h2 className="lede">Start a game</h2>
            <p className="muted">
              Convalesce keeps the books on wounds and healing, and knows the odds of being fit by Friday.
            </p>
            <div className="row">
              <FilePicker icon={Upload} onPick={([file]) => file && attempt(open(file))}>
                Open a copy or a scenario, or restore an export
              </FilePicker>
            </div>
            <div className="rulesets">
              {GAMES.map(({ id, title, blurb }) => (
                <section key={id} className="panel" aria-label={title}>
                  <h3>{title}</h3>
                  <p className="muted">{blurb}</p>
                  <div className="row">
                    <StartButtons title={title} ruleset={id} requests={requests} />
                  </div>
                </section>
              ))}
              <a className="panel own-rules" href="#rules">
                <h3>Your own rules</h3>
                <p className="muted">
                  Recovery rolls, hit locations, injury tables and more. Play one as it is, or write your table's own.
                </p>
                <ChevronRight />
              </a>
            </div>
          </section>
        )}
        {deleted.length > 0 && (
          <section className="stack">
            <h2>Deleted</h2>
            <ul className="campaigns">
              {deleted.map((campaign) => (
                <li key={campaign.id} className="panel">
                  <div>
                    <b>{campaign.title}</b>
                    <small>{aboutOf(campaign)}</small>
                  </div>
                  <Button
                    icon={ArchiveRestore}
                    label={`Bring back ${campaign.title}`}
                    onClick={() => setDeleted(campaign, false)}
                  >
                    Bring back
                  </Button>
                  <Button
                    className="quiet"
                    icon={Trash2}
                    label={`Delete ${campaign.title} for good`}
                    onClick={() => erase(campaign)}
                  />
                </li>
              ))}
            </ul>
          </section>
        )}
        {host.Whereabouts && <host.Whereabouts />}
        {listing?.folder && !host.Whereabouts && (
          <p className="muted">
            Campaigns are kept in <code>{listing.folder}</code>
          </p>
        )}
        <p className="muted">
          Convalesce is MIT licensed, and the rules are their authors'. Pathfinder is Paizo's game. Paizo neither
          publishes nor endorses Convalesce.
        </p>
      </main>
      {overlay}
    </>
  );
}
