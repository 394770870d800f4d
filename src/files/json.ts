const [QUOTE, BACKSLASH, OPEN_LIST, CLOSE_LIST, OPEN_GROUP, CLOSE_GROUP] = new TextEncoder().encode('"\\[]{}');

/**
 * Cuts the groups out of the one list that a JSON object holds, so that each can be parsed by itself. `rest` is the
 * object with that list empty. Nothing is checked: what is not JSON fails when its pieces are parsed.
 */
export function splitJson(bytes: Uint8Array): { rest: Uint8Array; items: Uint8Array[] } {
  const items: Uint8Array[] = [];
  let [depth, start, first, last] = [0, 0, 0, 0];
  let isInList = false;
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at];
    if (byte === QUOTE) {
      for (at++; at < bytes.length && bytes[at] !== QUOTE; at++) if (bytes[at] === BACKSLASH) at++;
    } else if (byte === OPEN_LIST || byte === OPEN_GROUP) {
      if (++depth === 2) isInList = byte === OPEN_LIST && items.length === 0;
      if (depth === 3) start = at;
    } else if ((byte === CLOSE_LIST || byte === CLOSE_GROUP) && depth-- === 3 && isInList) {
      first ||= start;
      last = at + 1;
      items.push(bytes.subarray(start, last));
    }
  }
  const rest = new Uint8Array(bytes.length - (last - first));
  rest.set(bytes.subarray(0, first));
  rest.set(bytes.subarray(last), first);
  return { rest, items };
}
