import { type Service, Unavailable } from "../app/service.ts";
import { bytesOf } from "../app/upload.ts";

/** How long to wait for an answer. A file may be large, and anything else can safely be asked again. */
const PATIENCE = { usual: 20_000, forFile: 300_000 };

async function resultOf(response: Response): Promise<unknown> {
  const name = response.headers.get("content-disposition")?.split("''")[1];
  const type = response.headers.get("content-type") ?? "";
  if (name) return new File([await response.blob()], decodeURIComponent(name), { type });
  return type.includes("json") ? response.json() : (await response.text()) || undefined;
}

/** The address is relative, so that it keeps the secret part of a link. */
async function call(method: keyof Service, { file, ...fields }: { file?: File } = {}): Promise<unknown> {
  const rest = JSON.stringify(fields);
  const [query, type, body] = file
    ? [`?${new URLSearchParams({ name: file.name, rest })}`, "application/octet-stream", await bytesOf(file, method)]
    : ["", "application/json", rest];
  const signal = AbortSignal.timeout(file || method.startsWith("export") ? PATIENCE.forFile : PATIENCE.usual);
  const [{ ok, status }, result] = await fetch(`api/${method}${query}`, {
    method: "POST",
    headers: { "content-type": type },
    body,
    signal,
  })
    .then(async (response) => [response, await resultOf(response)] as const)
    .catch(() => Promise.reject(new Unavailable("Convalesce is not answering.")));
  if (ok) return result;
  const message = (result as { message?: string } | undefined)?.message ?? String(result);
  throw status === 503 ? new Unavailable(message) : new Error(message);
}

/** The service, as the server hosts it. The players' page gets their `view` by the same call. */
export const overHttp = new Proxy(
  {},
  { get: (_, method: keyof Service) => (asked?: object) => call(method, asked) },
) as Service;
