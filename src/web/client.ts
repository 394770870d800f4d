/** The server did not answer, so a request may or may not have been applied. */
export class Unreachable extends Error {
  constructor() {
    super("Convalesce is not answering. Nothing here is lost, and this page will carry on when it is running again.");
  }
}

/** Paths are relative, so that they keep the secret part of a link. A file is sent as it is, and the rest as JSON. */
export async function request<T>(path: string, body?: object): Promise<T> {
  const isFile = body instanceof File;
  const post = body && {
    method: "POST",
    headers: { "content-type": isFile ? "application/octet-stream" : "application/json" },
    body: isFile ? body : JSON.stringify(body),
  };
  const url = isFile ? `${path}${path.includes("?") ? "&" : "?"}name=${encodeURIComponent(body.name)}` : path;
  const [response, text] = await fetch(url, { ...post, signal: AbortSignal.timeout(body ? 120_000 : 15_000) })
    .then(async (answer) => [answer, await answer.text()] as const)
    .catch(() => Promise.reject(new Unreachable()));
  const data = response.headers.get("content-type")?.includes("json") ? JSON.parse(text) : undefined;
  if (!response.ok) throw new Error(data?.message ?? text);
  return data;
}

export function saveAs(name: string, blob: Blob): void {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(blob), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 10_000);
}
