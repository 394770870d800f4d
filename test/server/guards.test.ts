import { readFileSync, symlinkSync } from "node:fs";
import { request } from "node:http";
import { connect } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { campaignOf, json, scratch } from "../support/command.ts";
import { startServer } from "../support/server.js";
import { days, hit, maud, ox, realm } from "../support/table.ts";

async function served(home, ...words) {
  const server = await startServer(home, ...words);
  onTestFinished(server.stop);
  const { port, pathname } = new URL(server.url);
  // Not fetch, which will not send another Host and tidies paths.
  const ask = (path, { body, headers } = {}) =>
    new Promise((resolve, reject) => {
      const options = {
        host: "127.0.0.1",
        port,
        agent: false,
        path: path.startsWith("/") ? path : pathname + path,
        method: body ? "POST" : "GET",
        headers: { ...(body && { "content-type": "application/json" }), ...headers },
      };
      const asking = request(options, async (response) => {
        const text = Buffer.concat(await response.toArray()).toString();
        resolve({ status: response.statusCode, headers: response.headers, text, json: () => JSON.parse(text) });
      });
      asking.on("error", reject).end(body && JSON.stringify(body));
    });
  return { ...server, port, ask, status: async (...parts) => (await ask(...parts)).status };
}

const API = "api/campaigns/campaign";
const HIT = { body: { action: hit("Ox", 1) } };

test("it listens on 127.0.0.1 alone, and sets a content security policy", async () => {
  const { port, ask } = await served(scratch());
  const knock = new Promise((resolve, reject) => connect(port, "127.0.0.2").on("connect", resolve).on("error", reject));
  await expect(knock).rejects.toThrow();
  expect((await ask("")).headers["content-security-policy"]).toMatch(/default-src 'self'.*frame-ancestors 'none'/);
});

test("another site can neither read nor write", async () => {
  const path = campaignOf(realm({}));
  const { status, port } = await served(scratch(), path);
  for (const headers of [
    { host: `other.example:${port}` },
    { origin: "http://other.example" },
    { origin: "null" },
    { origin: "http://127.0.0.1:1" },
    { "sec-fetch-site": "cross-site" },
    { "sec-fetch-site": "same-site", "sec-fetch-dest": "document" },
  ]) {
    expect([await status(API, { headers }), await status(`${API}/do`, { ...HIT, headers })]).toEqual([403, 403]);
  }
  expect(await status(`${API}/do`, { ...HIT, headers: { "content-type": "text/plain" } })).toBe(415);
  expect(json("show", path).characters[0].hp).toBe(100);
  expect(await status(`${API}/do`, { ...HIT, headers: { origin: `http://127.0.0.1:${port}` } })).toBe(200);
});

test("a request past the size limit is refused, and a bad one says why", async () => {
  const { status, ask } = await served(scratch(), campaignOf(realm({})));
  expect(await status(`${API}/do`, { body: {}, headers: { "content-length": 2 ** 20 + 1 } })).toBe(413);
  expect((await ask(`${API}/do`, { body: { action: hit("Oz", 1) } })).json().message).toContain('Did you mean "Ox"?');
});

test("a stale or repeated submission is applied once", async () => {
  const path = campaignOf(realm({}));
  const { status, ask } = await served(scratch(), path);
  const body = { ...HIT.body, seen: (await ask(API)).json().tag };
  const statuses = await Promise.all([1, 2, 3].map(() => status(`${API}/do`, { body })));
  expect([statuses.sort(), json("show", path).characters[0].hp]).toEqual([[200, 409, 409], 99]);
});

test("no request reaches a file other than the campaigns being served", async () => {
  const home = scratch();
  const outside = campaignOf(realm({}));
  symlinkSync(outside, join(home, "link.campaign"));
  const { status, ask } = await served(home);
  const escaping = encodeURIComponent(`../../${outside.replace(".campaign", "")}`);
  for (const path of [
    `api/campaigns/${escaping}`,
    "api/campaigns/link",
    `players/${escaping}/api/view`,
    "assets/..%2Findex.html",
    "assets/../../../package.json",
  ]) {
    expect(await status(path), path).toBe(404);
  }
  const { id } = (await ask("api/campaigns", { body: { ruleset: "shadowitz", title: "../../escape" } })).json();
  expect([id, readFileSync(join(home, "escape.campaign")).length > 0]).toEqual(["escape", true]);
});

test("with --lan each link needs its own key, the players' cannot write, and both survive a restart", async () => {
  const [home, path] = [scratch(), campaignOf(realm({}))];
  const { status, ask, url, stop } = await served(home, path, "--lan");
  const players = new URL((await ask(API)).json().players.link).pathname;
  const key = players.split("/")[2];
  expect([url, players]).toEqual([
    expect.stringMatching(/\/gm\/[\w-]{22}\/$/),
    expect.stringMatching(/^\/players\/[\w-]{22}\/$/),
  ]);
  expect([await status(players), await status(`${players}api/view`)]).toEqual([200, 200]);
  for (const wrong of [
    "/",
    `/${API}`,
    `/gm/${key}/`,
    `/gm/${key}/${API}`,
    `${players}${API}`,
    "/players/campaign/api/view",
  ]) {
    expect(await status(wrong), wrong).toBe(404);
  }
  for (const wrong of [`/${API}/do`, `/gm/${key}/${API}/do`, `${players}${API}/do`, `${players}api/view`]) {
    expect(await status(wrong, HIT), wrong).toBe(404);
  }
  await stop();
  const again = await served(home, path, "--lan");
  expect([new URL(again.url).pathname, await again.status(players)]).toEqual([new URL(url).pathname, 200]);
});

test("hidden things never leave the server: the players get the same as if they were not there", async () => {
  const viewOf = async (actions) => {
    const { ask } = await served(scratch(), campaignOf(realm({ hp: 50 }, [hit("Ox", 1), ...actions])));
    return (await ask("players/campaign/api/view")).text;
  };
  const secrets = [
    { do: "add-place", name: "Lair" },
    { do: "add", name: "Spy", class: "cleric", maxHp: 9, hidden: true, spells: { "cure-light-wounds": 1 } },
    maud("care", { healer: "Spy" }),
    maud("daily", { healer: "Spy", spell: "cure-light-wounds" }),
    { do: "move", who: "Spy", place: "Lair" },
    ox("infect", { disease: "Grave rot", fatalAfterHours: 99, hidden: true, modifier: -99 }),
    { do: "note", text: "Maud is a vampire" },
  ];
  const plain = await viewOf([days(0)]);
  expect(await viewOf(secrets)).toBe(plain);
  expect(JSON.parse(plain)).toMatchObject({
    world: { seed: 0, characters: [{ hp: 49 }, {}] },
    lines: [{ rule: "damage" }],
  });
});

test("a taken port gets a clear message", async () => {
  const { port } = await served(scratch());
  const second = await startServer(scratch(), "--port", port);
  expect([second.said, (await second.closed)[0]]).toEqual([expect.stringContaining(`Port ${port} is taken`), 1]);
});
