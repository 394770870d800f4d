import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type Context, Hono } from "hono";
import { compress } from "hono/compress";
import { HTTPException } from "hono/http-exception";
import { secureHeaders } from "hono/secure-headers";
import { getMimeType } from "hono/utils/mime";
import * as z from "zod";
import { serviceOver } from "../app/index.ts";
import { Unavailable } from "../app/service.ts";
import { Refusal } from "../core/refusal.ts";
import { type Access, isSameKey } from "./access.ts";
import type { PlayersKeys } from "./players-keys.ts";
import { answer, askedIn, routesOf, upTo } from "./routes.ts";
import type { FileStorage } from "./storage.ts";
import { RELOAD_SOURCES } from "./unloaded.ts";

const SELF = ["'self'"];
const NONE = ["'none'"];

const WRONG_LINK = "This link does not open anything here. Ask the game master for theirs.";

export interface Setup {
  storage: FileStorage;
  access: Access;
  keys: PlayersKeys;
  /** The folder of the built pages. */
  pages: string;
  warn(message: string): void;
}

export function appOf({ storage, access, keys, pages, warn }: Setup): Hono {
  // Read once, so that no request ever names a file.
  const assets = new Map(
    readdirSync(join(pages, "assets")).map((name) => [name, readFileSync(join(pages, "assets", name))]),
  );
  const [masterPage, playersPage] = ["index.html", "players.html"].map((name) =>
    readFileSync(join(pages, name), "utf8"),
  ) as [string, string];

  const app = new Hono();
  const contentSecurityPolicy = {
    defaultSrc: SELF,
    scriptSrc: [...SELF, ...RELOAD_SOURCES],
    // A chart is saved by drawing it from a blob.
    imgSrc: [...SELF, "blob:"],
    objectSrc: NONE,
    baseUri: NONE,
    formAction: NONE,
    frameAncestors: NONE,
  };
  app.use(
    secureHeaders({ contentSecurityPolicy, strictTransportSecurity: false, xFrameOptions: "DENY" }),
    access.guard,
    (context, next) => {
      context.header("cache-control", "no-store");
      return next();
    },
  );
  app.get("/assets/:name", compress(), (context) => {
    const name = context.req.param("name");
    const bytes = assets.get(name);
    const headers = {
      "content-type": getMimeType(name) ?? "text/plain",
      "cache-control": "max-age=31536000, immutable",
    };
    return bytes ? context.body(bytes, 200, headers) : context.notFound();
  });

  const service = serviceOver(storage, { playersLinks: async ({ id }) => access.playersLinks(await keys.keyOf(id)) });
  const unexplained = (error: unknown): never => {
    // The reason names files on the game master's computer.
    const isExplained = error instanceof Refusal || error instanceof Unavailable;
    throw isExplained ? new Unavailable("The campaign cannot be read just now.") : error;
  };
  const playersCampaign = async (context: Context): Promise<string> => {
    const id = await keys.campaignOf(context.req.param("key") ?? "").catch(unexplained);
    if (id === undefined) throw new HTTPException(404, { message: WRONG_LINK });
    return id;
  };
  app.get("/players/:key/", async (context) => {
    // The page itself waits for a campaign that cannot be read.
    await playersCampaign(context).catch((error) => error instanceof Unavailable || Promise.reject(error));
    return context.html(playersPage);
  });
  app.post("/players/:key/api/view", upTo(), async (context) => {
    const id = await playersCampaign(context);
    const { tag } = await askedIn(context, z.object({ tag: z.string().optional() }));
    return answer(context, await service.playersView({ id, tag }).catch(unexplained));
  });
  app.post("/players/:key/api/story", upTo(), async (context) => {
    const id = await playersCampaign(context);
    const { character } = await askedIn(context, z.object({ character: z.int() }));
    return answer(context, await service.playersStory({ id, character }).catch(unexplained));
  });

  const base = access.isOnNetwork ? "/gm/:key" : "";
  app.use("/gm/:key/*", async (context, next) =>
    isSameKey(context.req.param("key"), access.masterKey) ? next() : context.notFound(),
  );
  app.get(`${base}/`, (context) => context.html(masterPage));
  app.route(`${base}/api`, routesOf(service));
  for (const bare of ["/gm/:key", "/players/:key"])
    app.get(bare, (context) => context.redirect(`${new URL(context.req.url).pathname}/`));

  app.notFound((context) => context.text(WRONG_LINK, 404));
  app.onError((error, context) => {
    const { message } = error;
    if (error instanceof Refusal) return context.json({ message }, 422);
    if (error instanceof Unavailable) return context.json({ message }, 503);
    if (error instanceof HTTPException)
      return context.req.path.includes("/api/")
        ? context.json({ message }, error.status)
        : context.text(message, error.status);
    warn(`${context.req.method} failed: ${error.stack}`);
    return context.json({ message: "Something went wrong in Convalesce. Its terminal has the details." }, 500);
  });
  return app;
}
