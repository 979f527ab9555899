import { datedFile, download } from '@/share/download.ts';
import { campaignName, type Campaign } from '../../model/campaign.ts';
import { campaignJournal, eveningJournal } from '../../record/markdown.ts';

const downloadJournal = ({ head }: Campaign, name: string, text: string) =>
  download(datedFile(`${campaignName(head)}-${name}`, 'md', 'text/markdown', text));

export const exportJournal = (campaign: Campaign) =>
  downloadJournal(campaign, 'journal', campaignJournal(campaign));

export const exportEvening = (campaign: Campaign) =>
  downloadJournal(campaign, 'last-evening', eveningJournal(campaign));
