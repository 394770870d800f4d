// Text for the end of an address, which a browser never sends to its server.

const through = (stream: GenericTransformStream, content: BlobPart): ReadableStream<Uint8Array<ArrayBuffer>> =>
  new Blob([content]).stream().pipeThrough(stream);

export async function packed(text: string): Promise<string> {
  const bytes = new Uint8Array(await new Response(through(new CompressionStream("deflate"), text)).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

const PIECE = 1024;

/** Rejects if it is damaged, and with a `RangeError` as soon as it passes `most` characters. */
export async function unpacked(link: string, most: number): Promise<string> {
  const binary = atob(link.replaceAll("-", "+").replaceAll("_", "/"));
  let at = 0;
  // A browser unpacks the whole of each piece that it is given, and a piece can grow a thousandfold.
  const pieces = new ReadableStream<BufferSource>({
    pull(stream) {
      if (at >= binary.length) return stream.close();
      stream.enqueue(Uint8Array.from(binary.slice(at, at + PIECE), (letter) => letter.charCodeAt(0)));
      at += PIECE;
    },
  });
  const reader = pieces.pipeThrough(new DecompressionStream("deflate")).getReader();
  const decoder = new TextDecoder();
  let text = "";
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    text += decoder.decode(part.value, { stream: true });
    if (text.length > most) throw new RangeError("It is too long.");
  }
  return text;
}
