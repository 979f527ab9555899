import type { Campaign } from '../model/campaign.ts';
import { writeSave } from './envelope.ts';

/** This is room for hundreds of long campaigns. docs/performance.md has the time that such a file takes. */
export const MAX_FILE_MB = 200;

export const isTooLarge = (file: Blob) => file.size > MAX_FILE_MB * 1e6;

export const writeBackup = (campaigns: Campaign[]) => writeSave('backup', { campaigns });
