import { slug } from "../core/names.ts";

/** Windows takes these for devices, whatever follows the dot. */
const RESERVED = /^(con|prn|aux|nul|com\d|lpt\d)$/;

/** A title as the start of a file's name that every system accepts. */
export function fileNameFor(title: string): string {
  const name = slug([...slug(title)].slice(0, 40).join("")) || "campaign";
  return RESERVED.test(name) ? `${name}-campaign` : name;
}
