import { ArchiveRestore, Download, Pencil, Plus, Trash2, Upload } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import type { Campaign, Listed, Listing } from "../../app/service.ts";
import { LIMITS } from "../../core/limits.ts";
import { RULESETS } from "../../rulesets/index.ts";
import { lookOf } from "../cards/index.ts";
import { save, service } from "../client.ts";
import { untilAnswered } from "../outbox.ts";
import { Button, FilePicker, Problem } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Masthead } from "../ui/Masthead.tsx";
import { Notice, NoticeContext } from "../ui/Notice.tsx";
import { NewsFlash } from "./NewsFlash.tsx";

const addressOf = ({ id }: { id: string }): string => `#/${encodeURIComponent(id)}/party`;

interface Naming {
  title: string;
  verb: string;
  name: string;
  save(name: string): Promise<unknown>;
}

function NameDialog({ title, verb, name: first, save, onClose }: Naming & { onClose(): void }): ReactNode {
  const [name, setName] = useState(first);
  const [problem, setProblem] = useState<string>();
  const [isBusy, setBusy] = useState(false);
  return (
    <Dialog title={title} onClose={onClose}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          setBusy(true);
          save(name)
            .then(onClose, (error: Error) => setProblem(error.message))
            .finally(() => setBusy(false));
        }}
      >
        <div className="dialog-body">
          <label className="field">
            Name
            <input
              data-first
              required
              maxLength={LIMITS.nameLength}
              value={name}
              onFocus={({ target }) => target.select()}
              onChange={({ target }) => setName(target.value)}
            />
          </label>
        </div>
        <div className="dialog-foot">
          <Problem>{problem}</Problem>
          <button type="submit" className="primary" disabled={isBusy}>
            {verb}
          </button>
        </div>
      </form>
    </Dialog>
  );
}

export function Home(): ReactNode {
  const [listing, setListing] = useState<Listing>();
  const [problem, setProblem] = useState<string>();
  const [naming, setNaming] = useState<Naming>();
  const [isBusy, setBusy] = useState(false);
  const [delay, setDelay] = useState<string>();
  const load = (): Promise<void> => service.list().then(setListing);
  const attempt = (work: Promise<unknown>): void => {
    setBusy(true);
    work
      .then(
        () => setProblem(undefined),
        (error: Error) => setProblem(error.message),
      )
      .finally(() => setBusy(false));
  };
  // biome-ignore lint/correctness/useExhaustiveDependencies: the list is loaded once, and again after each change
  useEffect(() => attempt(load()), []);

  const start = (send: (request: string) => Promise<Campaign>): Promise<void> =>
    untilAnswered(send, (reason) => setDelay(`${reason} The campaign will open as soon as possible.`))
      .then((made) => location.assign(addressOf(made)))
      .finally(() => setDelay(undefined));
  const setDeleted = (campaign: Listed, isDeleted: boolean): void =>
    attempt(service.setDeleted({ id: campaign.id, isDeleted }).then(load));
  const rename = (campaign: Listed): void =>
    setNaming({
      title: "Rename the campaign",
      verb: "Rename",
      name: campaign.title,
      save: (title) => service.rename({ id: campaign.id, title }).then(load),
    });
  const kept = listing?.campaigns.filter(({ isDeleted }) => !isDeleted) ?? [];
  const deleted = listing?.campaigns.filter(({ isDeleted }) => isDeleted) ?? [];

  return (
    <>
      <Masthead title="Convalesce" />
      <main className="narrow stack home">
        <p className="lede">
          Keeps the books on wounds and healing, explains every result, and knows the odds of being fit by Friday.
        </p>
        {kept.length > 0 && (
          <section className="stack">
            <h2>Your campaigns</h2>
            <ul className="campaigns">
              {kept.map((campaign) => (
                <li key={campaign.id} className="panel">
                  <a href={addressOf(campaign)}>
                    <b>{campaign.title}</b>
                    <small>
                      {campaign.problem ??
                        [campaign.ruleset, campaign.time, campaign.party?.join(", ")].filter(Boolean).join(" · ")}
                    </small>
                  </a>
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
                    <Button
                      className="quiet"
                      icon={Trash2}
                      label={`Delete ${campaign.title}`}
                      onClick={() => setDeleted(campaign, true)}
                    />
                  )}
                </li>
              ))}
            </ul>
          </section>
        )}
        {listing?.folder && (
          <section className="stack">
            <h2>Start a campaign</h2>
            <div className="rulesets">
              {RULESETS.map((ruleset) => (
                <section key={ruleset.id} className="panel" aria-label={ruleset.title}>
                  <h3>{ruleset.title}</h3>
                  <p className="muted">{lookOf(ruleset).blurb}</p>
                  <div className="row">
                    <Button
                      className="primary"
                      icon={Plus}
                      onClick={() =>
                        setNaming({
                          title: `A new ${ruleset.title} campaign`,
                          verb: "Start",
                          name: "My campaign",
                          save: (title) => start((request) => service.create({ request, ruleset: ruleset.id, title })),
                        })
                      }
                    >
                      New campaign
                    </Button>
                    <Button
                      disabled={isBusy}
                      onClick={() =>
                        attempt(start((request) => service.create({ request, ruleset: ruleset.id, sample: true })))
                      }
                    >
                      Try a sample party
                    </Button>
                  </div>
                </section>
              ))}
            </div>
            <div className="row">
              <FilePicker
                icon={Upload}
                accept=".json,.yaml,.yml"
                onPick={([file]) => file && attempt(start((request) => service.createFromFile({ request, file })))}
              >
                Restore an export, or open a scenario
              </FilePicker>
            </div>
          </section>
        )}
        {deleted.length > 0 && (
          <section className="stack">
            <h2>Deleted</h2>
            <ul className="campaigns">
              {deleted.map((campaign) => (
                <li key={campaign.id} className="panel">
                  <span>{campaign.title}</span>
                  <Button
                    icon={ArchiveRestore}
                    label={`Bring back ${campaign.title}`}
                    onClick={() => setDeleted(campaign, false)}
                  >
                    Bring back
                  </Button>
                </li>
              ))}
            </ul>
          </section>
        )}
        {listing?.folder && (
          <p className="muted address">
            Campaigns are kept in <code>{listing.folder}</code>
          </p>
        )}
      </main>
      <NewsFlash news={{ problem }} onClose={() => setProblem(undefined)} />
      <NoticeContext value={delay}>
        {naming ? <NameDialog {...naming} onClose={() => setNaming(undefined)} /> : <Notice />}
      </NoticeContext>
    </>
  );
}
