import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { serviceOver } from "../../src/app/index.ts";
import { Unavailable } from "../../src/app/service.ts";
import { withCampaign } from "../../src/campaign/sqlite/file.ts";
import { FileStorage } from "../../src/server/storage.ts";
import { campaignOf } from "../support/command.ts";
import { hosted } from "../support/service.ts";
import { hit, realm } from "../support/table.ts";

const titlesOf = async (service) => (await service.list()).campaigns.map(({ title }) => title).sort();
const hpOf = async (service, id) => (await service.view({ id })).world.characters[0].hp;

/** Another program takes the file, until the function that this gives is called. */
async function lock(path) {
  const script = `globalThis.kept = new (require("libsql"))(process.argv[1]);
    kept.exec("BEGIN EXCLUSIVE"); console.log(); process.stdin.resume()`;
  const holder = spawn(process.execPath, ["-e", script, path]);
  onTestFinished(() => holder.kill());
  await once(holder.stdout, "data");
  return () => holder.kill();
}

test("a campaign is made once for each request, even across a restart", async () => {
  const { service, home } = hosted();
  const asked = { request: "one", ruleset: "shadowitz", title: "Neon" };
  const restarted = serviceOver(new FileStorage({ folder: home }, console.warn), {});
  const made = [...(await Promise.all([service.create(asked), service.create(asked)])), await restarted.create(asked)];
  expect(made).toEqual(Array(3).fill({ id: "neon" }));
  expect(await service.create({ ...asked, request: "two" })).toEqual({ id: "neon-2" });
});

test("a file that is swapped for one of the same revision shows, and turns back an action on the old one", async () => {
  const { service, path, id } = hosted(realm({}, [hit("Ox", 1)]));
  const { tag } = await service.view({ id });
  copyFileSync(campaignOf(realm({}, [hit("Ox", 2)])), path);
  await expect(service.do({ id, action: hit("Ox", 5), seen: tag, request: "1" })).rejects.toThrow("not applied");
  expect((await service.view({ id, tag })).world.characters[0].hp).toBe(98);
});

test("an unchanged poll does not open the campaign, and the players' tag ignores a hidden change", async () => {
  const { service, storage, id, play } = hosted(realm({}, [hit("Ox", 1)]));
  const [master, players] = [await service.view({ id }), await service.playersView({ id })];
  const open = vi.spyOn(storage, "open");
  expect(await service.view({ id, tag: master.tag })).toBeUndefined();
  expect(await service.playersView({ id, tag: players.tag })).toBeUndefined();
  expect(open).not.toHaveBeenCalled();
  await play({ do: "note", text: "Maud is a vampire" });
  expect(await service.playersView({ id, tag: players.tag })).toBeUndefined();
  await play(hit("Ox", 1));
  expect((await service.playersView({ id, tag: players.tag })).world.characters[0].hp).toBe(98);
});

test.runIf(existsSync("/proc/self/fd"))("polling leaves no file open", async () => {
  const { service, id, play } = hosted(realm({}));
  await play(hit("Ox", 1));
  const before = readdirSync("/proc/self/fd").length;
  for (let poll = 0; poll < 20; poll++)
    await Promise.all([play(hit("Ox", 1)), service.playersView({ id }), service.list()]);
  expect(readdirSync("/proc/self/fd").length).toBeLessThanOrEqual(before);
});

test("a locked campaign holds up neither the list nor another campaign, and its action waits its turn", async () => {
  const { service, path, id } = hosted(realm({}));
  const { tag } = await service.view({ id });
  const release = await lock(path);
  const asked = { id, action: hit("Ox", 1), seen: tag, request: "1" };
  await expect(service.do(asked)).rejects.toThrow(Unavailable);
  const waiting = service.do(asked);
  await service.create({ request: "2", ruleset: "shadowitz", title: "Neon" });
  expect((await service.list()).campaigns).toMatchObject([
    { title: "Neon", party: [] },
    { id, problem: expect.stringContaining("Another program") },
  ]);
  release();
  expect((await waiting).view.world.characters[0].hp).toBe(99);
});

test("links are listed, a dot's twin is not, and no bad file breaks the list", async () => {
  const { service, home } = hosted();
  symlinkSync(campaignOf(realm({})), join(home, "link.campaign"));
  symlinkSync(join(home, "nowhere"), join(home, "dangling.campaign"));
  writeFileSync(join(home, "._link.campaign"), "Mac OS X");
  writeFileSync(join(home, "empty.campaign"), "");
  copyFileSync("test/fixtures/damaged/one-flipped-bit.campaign", join(home, "flipped.campaign"));
  const { campaigns } = await service.list();
  expect(Object.fromEntries(campaigns.map(({ id, problem }) => [id, problem]))).toEqual({
    link: undefined,
    dangling: expect.stringContaining("no such file"),
    empty: expect.stringContaining("not a Convalesce campaign"),
    flipped: expect.stringContaining("damaged"),
  });
  expect(await hpOf(service, "link")).toBe(100);
});

test.each([
  ["Con", "con-campaign", "con-campaign"],
  ["NUL.", "nul-campaign", "nul-campaign"],
  ["com¹", "com1-campaign", "com1-campaign"],
  ["LPT9", "lpt9-campaign", "lpt9-campaign"],
  ["Conan: a/b?", "conan-a-b", "conan-a-b"],
  ["Курган", "campaign", "курган"],
])("the title %s makes usable file names", async (title, id, saved) => {
  const { service } = hosted();
  expect(await service.create({ request: "1", ruleset: "shadowitz", title })).toEqual({ id });
  expect((await service.exportCampaign({ id })).name).toBe(`${saved}.json`);
});

test("files follow a rename, a blank name is refused in words, and copies can be told apart", async () => {
  const { service, id } = hosted(realm({}));
  await expect(service.rename({ id, title: "  " })).rejects.toThrow("Give the campaign a name.");
  await service.rename({ id, title: "Neon Nights" });
  const file = await service.exportCampaign({ id });
  const others = [await service.exportJournal({ id, format: "md" }), await service.exportRoster({ id })];
  expect([file, ...others].map(({ name }) => name)).toEqual([
    "neon-nights.json",
    "neon-nights-journal.md",
    "neon-nights-party.csv",
  ]);
  for (const request of ["1", "2"]) await service.createFromFile({ request, file });
  expect(await titlesOf(service)).toEqual(["Copy 2 of Neon Nights", "Copy of Neon Nights", "Neon Nights"]);
});

test("a damaged campaign's backup is restored as a new campaign, and the damaged file is left alone", async () => {
  const { service, path, id, play } = hosted(realm({}, [hit("Ox", 1)]));
  await play(hit("Ox", 10));
  writeFileSync(path, readFileSync(path).subarray(0, 5000));
  await expect(service.view({ id })).rejects.toThrow("damaged");
  const { backups } = await service.backups({ id });
  expect(backups).toMatchObject([{ party: ["Ox", "Maud"] }]);
  const restored = await service.restoreBackup({ id, name: backups[0].name, request: "1" });
  expect((await service.view(restored)).title).toMatch(/^\d+ \w+ backup of Test$/);
  expect([await hpOf(service, restored.id), readFileSync(path).length]).toEqual([99, 5000]);
});

test("a backup, and a campaign that has been deleted, can be removed for good, and nothing else can", async () => {
  const { service, home, path, id, play } = hosted(realm({}));
  await play(hit("Ox", 1));
  const [{ name }] = (await service.backups({ id })).backups;
  await expect(service.eraseBackup({ id, name: `../${id}.campaign` })).rejects.toThrow("no backup called");
  await service.eraseBackup({ id, name });
  expect((await service.backups({ id })).backups).toEqual([]);
  withCampaign(path, (ledger) => ledger.do(hit("Ox", 1)));
  await expect(service.erase({ id })).rejects.toThrow("not removed");
  await service.setDeleted({ id, isDeleted: true });
  await service.erase({ id });
  expect(readdirSync(home)).toEqual([]);
});
