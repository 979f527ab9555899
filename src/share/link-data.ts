// JSON for a link's fragment: zlib, then base64url. zlib's checksum catches a cut-off link.
import { bad, good, type Result } from '@/lib/result.ts';

/** Unpacked. A tracker with a thousand log entries is about a quarter of this. */
const MAX_LINK_BYTES = 1_000_000;

/** Messages is reported to split a link with an unbroken run of over 300 characters. No data has a full stop. */
const BREAK = '.-';
const RUN = /.{1,200}/g;

async function deflate(json: string) {
  const stream = new Blob([json]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
}

/** Null if it is too large for a link. */
export async function pack(text: string): Promise<string | null> {
  for (let json = text; new Blob([json]).size <= MAX_LINK_BYTES; json += ' ') {
    const packed = await deflate(json);
    // A chat would take a last dash or underscore for punctuation. One more space gives another ending.
    if (!/[-_]$/.test(packed)) return packed.match(RUN)?.join(BREAK) ?? '';
  }
  return null;
}

async function inflate(packed: string): Promise<string | null> {
  if (packed.length > 2 * MAX_LINK_BYTES) return null;
  const bytes = Uint8Array.from(atob(packed.replaceAll('-', '+').replaceAll('_', '/')), (letter) =>
    letter.charCodeAt(0),
  );
  // Fed a little at a time, because a browser inflates each chunk whole before anyone can count it.
  let offset = 0;
  const trickle = new ReadableStream<BufferSource>({
    pull: (stream) =>
      offset < bytes.length ? stream.enqueue(bytes.slice(offset, (offset += 1024))) : stream.close(),
  });
  const reader = trickle.pipeThrough(new DecompressionStream('deflate')).getReader();
  const chunks: BlobPart[] = [];
  for (let size = 0; ;) {
    const { done, value } = await reader.read();
    if (done) return new Blob(chunks).text();
    chunks.push(value);
    if ((size += value.length) > MAX_LINK_BYTES)
      return reader.cancel().then(
        () => null,
        () => null,
      );
  }
}

/** Mail wraps long links, Markdown escapes them, and chats take the sentence's punctuation along. */
const dataIn = (packed: string) =>
  /^[\w-]*/.exec(packed.replace(/%(20|0A|0D|5C)|[\s\\]/gi, '').replaceAll(BREAK, ''))?.[0] ?? '';

/** The text that a link holds. */
export async function unpack(packed: string): Promise<Result<string>> {
  const data = dataIn(packed);
  let text: string | null;
  try {
    // A last dash or underscore is data in some links of format 1, and punctuation in any other.
    text = await inflate(data).catch(() => inflate(data.replace(/[-_]{1,8}$/, '')));
  } catch {
    return bad('This link is cut off or damaged. Ask for it again.');
  }
  if (text === null)
    return bad(`This link would unpack to more than the limit of ${MAX_LINK_BYTES / 1e6} MB.`);
  return good(text);
}
