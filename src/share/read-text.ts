import { bad, good, type Result } from '@/lib/result.ts';

/** A file's text, without any BOM. `ifNotText` is what to say if it is not UTF-8. */
export async function readText(file: Blob, ifNotText: string): Promise<Result<string>> {
  const buffer = await file.arrayBuffer().catch(() => null);
  if (!buffer) return bad('The browser could not open it. It may be a folder, or still be downloading.');
  try {
    // "stream" lets a file that is cut off inside a character be reported as cut off.
    return good(new TextDecoder('utf-8', { fatal: true }).decode(buffer, { stream: true }));
  } catch {
    return bad(ifNotText);
  }
}
