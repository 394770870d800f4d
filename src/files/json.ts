const [QUOTE, BACKSLASH, OPEN_LIST, CLOSE_LIST, OPEN_GROUP, CLOSE_GROUP] = new TextEncoder().encode('"\\[]{}');

const RUN_LENGTH = 2 ** 16;

/**
 * Cuts the one list that a JSON object holds into short runs of its items, so that each can be parsed by itself.
 * `rest` is the object with that list empty. Nothing is checked: what is not JSON fails when its pieces are parsed.
 */
export function splitJson(bytes: Uint8Array): { rest: Uint8Array; runs: Uint8Array[] } {
  const spans: { start: number; end: number }[] = [];
  let [depth, start] = [0, 0];
  let isInList = false;
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at];
    if (byte === QUOTE) {
      for (at++; at < bytes.length && bytes[at] !== QUOTE; at++) if (bytes[at] === BACKSLASH) at++;
    } else if (byte === OPEN_LIST || byte === OPEN_GROUP) {
      if (++depth === 2) isInList = byte === OPEN_LIST && spans.length === 0;
      if (depth === 3) start = at;
    } else if ((byte === CLOSE_LIST || byte === CLOSE_GROUP) && depth-- === 3 && isInList) {
      const span = spans.at(-1);
      if (span && span.end - span.start < RUN_LENGTH) span.end = at + 1;
      else spans.push({ start, end: at + 1 });
    }
  }
  const [first, last] = [spans[0]?.start ?? 0, spans.at(-1)?.end ?? 0];
  const rest = new Uint8Array(bytes.length - (last - first));
  rest.set(bytes.subarray(0, first));
  rest.set(bytes.subarray(last), first);
  return { rest, runs: spans.map(({ start, end }) => bytes.subarray(start, end)) };
}
