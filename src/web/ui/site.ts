/** An address as people type it. Without a scheme, one on a home network is plain HTTP, and any other is secure. */
export function siteAt(typed: string): string | undefined {
  const scheme = /^([\d.]+|localhost|[\w-]+\.local)([:/]|$)/i.test(typed) ? "http" : "https";
  const site = typed.includes(":/") ? typed : `${scheme}://${typed}`;
  return /^https?:\/\/[^\s/]+(\/|$)/i.test(site) && URL.canParse(site) ? site : undefined;
}

export const NO_SITE = "This is not a site's address. Copy one from the browser's address bar.";
