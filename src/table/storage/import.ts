import { dequal } from 'dequal/lite';
import { bad, type Result } from '@/lib/result.ts';
import { inOrder, type Campaign } from '../model/campaign.ts';
import { MAX_FILE_MB } from './backup.ts';
import { looksOurs, readIncoming, type Incoming } from './incoming.ts';
import { unpack } from '@/share/link-data.ts';

/** A backup in another encoding still spells out its first key. */
const openingOf = (buffer: ArrayBuffer) =>
  String.fromCharCode(...new Uint8Array(buffer.slice(0, 1000)).filter(Boolean));

export async function readFile(file: Blob): Promise<Result<Incoming>> {
  if (file.size > MAX_FILE_MB * 1e6) return bad(`It is larger than the limit of ${MAX_FILE_MB} MB.`);
  const buffer = await file.arrayBuffer().catch(() => null);
  if (!buffer) return bad('The browser could not open it. It may be a folder, or still be downloading.');
  let text: string;
  try {
    // This drops a BOM. "stream" lets a file cut off inside a character be reported as cut off.
    text = new TextDecoder('utf-8', { fatal: true }).decode(buffer, { stream: true });
  } catch {
    return bad(
      looksOurs(openingOf(buffer))
        ? 'An editor has saved it in another encoding. Save it again as UTF-8.'
        : 'It is not a Parley backup, but some other kind of file, such as a picture. A backup’s name ends in .json.',
    );
  }
  return readIncoming(text, 'It is not a Parley backup.');
}

export async function readLink(packed: string): Promise<Result<Incoming>> {
  const text = await unpack(packed);
  return text.ok ? readIncoming(text.value, 'This link does not hold a Parley tracker.') : text;
}

export interface Addition {
  campaign: Campaign;
  /** `copy`: a campaign with this id is here already and differs, so both are kept. */
  as: 'new' | 'copy' | 'same';
}

const withoutCopyMark = (name: string) => name.replace(/ \(imported( \d+)?\)$/, '');

/** Everything but what a copy or a visit changes, so that a field added later counts too. */
const substanceOf = ({ head, trackers, history: _, ...rest }: Campaign) => ({
  ...rest,
  head: { ...head, id: '', name: withoutCopyMark(head.name), openedAt: 0 },
  trackers: inOrder(trackers),
});

/** What an import would add. It never replaces anything. `closedIds` are campaigns here that cannot be opened. */
export function planImport(
  incoming: Campaign[],
  here: Campaign[],
  closedIds: string[],
  newId: () => string,
): Addition[] {
  const ids = new Set([...closedIds, ...here.map(({ head }) => head.id)]);
  const names = new Set(here.map(({ head }) => head.name));
  const known = here.map(substanceOf);
  return incoming.map((campaign) => {
    const { head } = campaign;
    const substance = substanceOf(campaign);
    if (known.some((other) => other.head.name === substance.head.name && dequal(other, substance)))
      return { campaign, as: 'same' };
    if (!ids.has(head.id)) return { campaign, as: 'new' };
    let name = `${substance.head.name} (imported)`;
    for (let number = 2; names.has(name); number++) name = `${substance.head.name} (imported ${number})`;
    names.add(name);
    return { campaign: { ...campaign, head: { ...head, id: newId(), name } }, as: 'copy' };
  });
}
