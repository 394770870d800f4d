import { type Context, Hono, type MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import * as z from "zod";
import type { Service } from "../app/service.ts";
import { UPLOAD_LIMITS } from "../app/upload.ts";
import { refuse } from "../core/refusal.ts";
import { isRules } from "../core/rules.ts";
import type { Rules } from "../core/world.ts";
import { MIB } from "../files/limit.ts";

const id = z.string();
const request = z.string().min(1).max(100);
const tag = z.string().optional();
const file = z.instanceof(File);
const flag = z.boolean().optional();
const character = z.int().optional();
const change = { id, request, seen: z.string() };

/** What each method of the service takes, to check it at the border. */
const REQUESTS: { [M in keyof Service]: z.ZodType<Parameters<Service[M]>[0]> } = {
  list: z.object().transform(() => undefined),
  create: z.object({
    request,
    ruleset: z.union([z.string(), z.custom<Rules>(isRules)]),
    title: z.string().optional(),
    sample: flag,
    preset: z.string().optional(),
  }),
  createFromFile: z.object({ request, file }),
  rename: z.object({ id, title: z.string() }),
  setDeleted: z.object({ id, isDeleted: z.boolean() }),
  erase: z.object({ id }),
  backups: z.object({ id }),
  restoreBackup: z.object({ id, request, name: z.string() }),
  eraseBackup: z.object({ id, name: z.string() }),
  view: z.object({ id, tag }),
  do: z.object({ ...change, action: z.unknown() }),
  undo: z.object(change),
  redo: z.object(change),
  journal: z.object({ id, character, past: z.int().optional() }),
  account: z.object({ id, past: z.int().optional() }),
  readParty: z.object({ id, file, sheet: z.string().optional() }),
  playersView: z.object({ id, tag }),
  playersStory: z.object({ id, character: z.int() }),
  playersLinks: z.object({ id }),
  exportCampaign: z.object({ id }),
  exportJournal: z.object({ id, format: z.enum(["md", "csv"]), character, forPlayers: flag }),
  exportRoster: z.object({ id, isBlank: flag }),
};

export const upTo = (maxSize = MIB): MiddlewareHandler =>
  bodyLimit({
    maxSize,
    onError: (context) => context.json({ message: `That is past the limit of ${maxSize / MIB} MiB.` }, 413),
  });

/** A call is a body of JSON. If it has a file, that is the body, and the rest is in the query. */
export async function askedIn<T>({ req }: Context, schema: z.ZodType<T>): Promise<T> {
  const { name, rest } = req.query();
  const parse = async (): Promise<object> => JSON.parse(rest ?? (await req.text()));
  const fields = await parse().catch(() => refuse("The request is not JSON."));
  const file = name === undefined ? undefined : new File([await req.arrayBuffer()], name.slice(0, 200));
  const { data, error } = schema.safeParse({ ...fields, file }, { jitless: true });
  return error ? refuse("This page and Convalesce do not agree. Reload the page.") : data;
}

export function answer(context: Context, result: unknown): Response {
  if (result === undefined) return context.body(null, 204);
  if (!(result instanceof File)) return context.json(result);
  return context.body(result.stream(), 200, {
    "content-type": result.type,
    "content-disposition": `attachment; filename*=UTF-8''${encodeURIComponent(result.name)}`,
  });
}

/** Each method of the service is a POST to its name. */
export function routesOf(service: Service): Hono {
  const routes = new Hono();
  for (const method of Object.keys(REQUESTS) as (keyof Service)[]) {
    routes.post(`/${method}`, upTo(UPLOAD_LIMITS[method]), async (context) =>
      answer(context, await service[method]((await askedIn<unknown>(context, REQUESTS[method])) as never)),
    );
  }
  return routes;
}
