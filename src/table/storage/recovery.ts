// This code is needed only for older or damaged data, so load-recovery.ts fetches it on demand.
import { campaignFrom, performOld, type Pieces } from './formats.ts';
import { COMMANDS, type Command } from './outbox.ts';

export { asEarlierCopy, isHeldWhole, seedFrom } from './format-1/copies.ts';
export { readRecords } from './salvage.ts';

/** A command from an older format's outbox. */
export function commandFrom(version: number, command: Record<string, unknown>): Command {
  const { type, action, campaign } = command;
  if (type === 'create') return { type, campaign: campaignFrom(version, campaign as Pieces) };
  if (type === 'act' && (action as { type: string }).type !== 'open')
    return { type: 'act-as-before', perform: (before, at) => performOld(version, before, action, at) };
  // Format 2 opened a campaign by an action, and had commands that no longer do anything.
  return type !== 'act' && COMMANDS.includes(String(type)) ? (command as Command) : { type: 'open' };
}
