import { type Context, Hono, type MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { HTTPException } from "hono/http-exception";
import * as z from "zod";
import { archiveFromScenario, archiveOf } from "../campaign/archive.ts";
import { archiveIn } from "../campaign/from-file.ts";
import { journalCsv, markdownOf } from "../campaign/journal.ts";
import type { Ledger, Turn } from "../campaign/ledger.ts";
import { linesForPlayers } from "../campaign/players.ts";
import { backUpEarly, withCampaign } from "../campaign/sqlite/file.ts";
import { label } from "../core/fields.ts";
import { LIMITS } from "../core/limits.ts";
import { read } from "../core/read.ts";
import { refuse } from "../core/refusal.ts";
import { rulesetCalled } from "../rulesets/index.ts";
import type { Access } from "./access.ts";
import type { Done, Listing, View } from "./api.ts";
import type { Shelf } from "./shelf.ts";
import { journalPage, viewOf } from "./views.ts";

const MIB = 2 ** 20;

const upTo = (maxSize: number): MiddlewareHandler =>
  bodyLimit({
    maxSize,
    onError: (context) => context.json({ message: `That is past the limit of ${maxSize / MIB} MiB.` }, 413),
  });
const small = upTo(MIB);

async function bodyOf<T extends z.core.$ZodShape>(context: Context, shape: T): Promise<z.infer<z.ZodObject<T>>> {
  const text = await context.req.text();
  const parse = async (): Promise<unknown> => JSON.parse(text);
  return read(z.strictObject(shape), await parse().catch(() => refuse("The request is not JSON.")));
}

const uploadOf = async (context: Context): Promise<[name: string, bytes: Uint8Array]> => [
  (context.req.query("name") ?? "The file").slice(0, 200),
  new Uint8Array(await context.req.arrayBuffer()),
];

function download(context: Context, suffix: string, type: string, text: string): Response {
  const name = encodeURIComponent(`${context.req.param("id")}${suffix}`);
  return context.body(text, 200, {
    "content-type": `${type}; charset=utf-8`,
    "content-disposition": `attachment; filename*=UTF-8''${name}`,
  });
}

/** Everything that the game master's page can ask for. */
export function masterRoutes(shelf: Shelf, access: Access, warn: (message: string) => void): Hono {
  const pathOf = (context: Context): string => {
    const path = shelf.paths().get(context.req.param("id") ?? "");
    if (!path) throw new HTTPException(404, { message: "There is no such campaign." });
    return path;
  };
  const opened = <T>(context: Context, work: (ledger: Ledger, view: () => View) => T): T => {
    const path = pathOf(context);
    if (shelf.isDeleted(path))
      throw new HTTPException(404, {
        message: "This campaign has been deleted. The list of campaigns can bring it back.",
      });
    const players = { link: access.playersLink(context.req.param("id") ?? "", path), isOnNetwork: access.isOnNetwork };
    return withCampaign(path, (ledger) => work(ledger, () => viewOf(ledger, players)), { warn });
  };
  const turn = (context: Context, play: (ledger: Ledger) => Turn): Response =>
    context.json(
      opened(context, (ledger, view): Done => ({ lines: play(ledger).entry.lines.slice(-200), view: view() })),
    );
  const seen = z.string().optional();

  const app = new Hono().basePath("/api/campaigns");
  app.get("/", (context) => context.json({ campaigns: shelf.list(), folder: shelf.folder } satisfies Listing));
  app.post("/", small, async (context) => {
    const { title, sample, ...body } = await bodyOf(context, {
      ruleset: z.string(),
      title: label.optional(),
      sample: z.boolean().optional(),
    });
    const ruleset = rulesetCalled(body.ruleset);
    return context.json({
      id: shelf.add(
        archiveFromScenario({ ruleset: ruleset.id, ...(sample && ruleset.sample) }, title ?? ruleset.title),
      ),
    });
  });
  app.post("/from-file", upTo(LIMITS.exportBytes), async (context) => {
    const [name, bytes] = await uploadOf(context);
    const title = name.replace(/\.\w+$/, "").slice(0, LIMITS.nameLength) || "Campaign";
    return context.json({ id: shelf.add(archiveIn(name, bytes, title)) });
  });

  app.get("/:id", (context) => {
    const tag = context.req.query("tag");
    const view = opened(context, (ledger, view) => (ledger.stamp() === tag ? undefined : view()));
    if (!tag) backUpEarly(pathOf(context), { warn });
    return view ? context.json(view) : context.body(null, 204);
  });
  app.post("/:id/do", small, async (context) => {
    const body = await bodyOf(context, { action: z.unknown(), seen });
    return turn(context, (ledger) => ledger.do(body.action, { seen: body.seen }));
  });
  for (const direction of ["undo", "redo"] as const) {
    app.post(`/:id/${direction}`, small, async (context) => {
      const body = await bodyOf(context, { seen });
      return turn(context, (ledger) => ledger[direction]({ seen: body.seen }));
    });
  }
  app.post("/:id/rename", small, async (context) => {
    const { title } = await bodyOf(context, { title: label });
    return context.json({ title: opened(context, (ledger) => ledger.rename(title).title) });
  });
  app.post("/:id/deleted", small, async (context) => {
    const body = await bodyOf(context, { isDeleted: z.boolean() });
    shelf.setDeleted(pathOf(context), body.isDeleted);
    return context.json(body);
  });
  app.post("/:id/read-party", upTo(LIMITS.importBytes), async (context) => {
    const { ruleset, world } = opened(context, (ledger) => ledger.now());
    const { readParty } = await import("../importers/index.ts");
    return context.json(await readParty(...(await uploadOf(context)), ruleset, world, context.req.query("sheet")));
  });

  app.get("/:id/journal", (context) => {
    const { past, character } = context.req.query();
    return context.json(
      opened(context, (ledger) => journalPage(ledger, Number(past) || undefined, character || undefined)),
    );
  });
  app.get("/:id/export", (context) =>
    download(context, ".json", "application/json", JSON.stringify(opened(context, archiveOf))),
  );
  for (const [suffix, type] of [
    ["md", "text/markdown"],
    ["csv", "text/csv"],
  ] as const) {
    app.get(`/:id/journal.${suffix}`, (context) => {
      const [{ title, world }, all] = opened(context, (ledger) =>
        ledger.reading(() => [ledger.now(), ledger.journal()] as const),
      );
      const lines = context.req.query("players") === undefined ? all : linesForPlayers(all, world);
      const { dawnHour } = world.settings;
      return download(
        context,
        `-journal.${suffix}`,
        type,
        suffix === "csv" ? journalCsv(lines, dawnHour) : `${markdownOf(title, lines, dawnHour).join("\n")}\n`,
      );
    });
  }
  for (const kind of ["party", "template"]) {
    app.get(`/:id/${kind}.csv`, async (context) => {
      const { ruleset, world } = opened(context, (ledger) => ledger.now());
      const { rosterCsv } = await import("../importers/roster.ts");
      return download(
        context,
        `-${kind}.csv`,
        "text/csv",
        rosterCsv(ruleset, kind === "party" ? world : { ...world, characters: [] }),
      );
    });
  }
  return app;
}
