import { Button } from '@/ui/Button.tsx';
import type { Tracker } from '../model/kinds.ts';
import { sendMove, startAgain } from '../state/taps.ts';
import { callIn } from '../tracker/log.ts';

export const WhatNext = ({ tracker }: { tracker: Tracker }) => (
  <div class="row-of">
    {callIn(tracker) && <Button onClick={() => sendMove(tracker, 'end', 'reopened')}>Play on</Button>}
    <Button onClick={() => startAgain(tracker)}>Run again</Button>
    <Button key={tracker.archived} onClick={() => sendMove(tracker, 'archive', !tracker.archived)}>
      {tracker.archived ? 'Unarchive' : 'Archive'}
    </Button>
  </div>
);
