import { expect, test } from 'vitest';
import { writeBackup } from '@/table/storage/backup.ts';
import { readIncoming } from '@/table/storage/incoming.ts';
import { readSoundRecords, withRecords } from '@/table/storage/records.ts';
import { readRecords } from '@/table/storage/salvage.ts';
import { NOTHING_SAVED } from '@/table/storage/saved-campaign.ts';
import { table } from '../helpers.ts';
import { afterEveryTurn } from '../random-play.ts';

test('all that is saved reads back the same, from its records and from a backup', () =>
  afterEveryTurn((campaign, memory) => {
    memory.stored = withRecords(memory.stored ?? NOTHING_SAVED, { ...NOTHING_SAVED, campaign });
    for (const read of [readSoundRecords, readRecords])
      expect(read('c', memory.stored.records)).toEqual({ ...memory.stored, campaign });
    expect(readIncoming(writeBackup([campaign]), '').value.campaigns).toEqual([campaign]);
  }));

test('undo then redo changes nothing', () =>
  afterEveryTurn((campaign) => {
    if (!campaign.history.undo.length) return;
    const { head, trackers } = table(campaign).travel('undo').travel('redo').campaign;
    expect({ head, trackers }).toEqual({ head: campaign.head, trackers: campaign.trackers });
  }));
