import { Button } from '@/ui/Button.tsx';
import type { Tracker } from '../model/kinds.ts';
import { sendMove, startAgain } from '../state/taps.ts';

export const WhatNext = ({ tracker }: { tracker: Tracker }) => (
  <div class="row-of">
    <Button onClick={() => startAgain(tracker)}>Run again</Button>
    <Button key={tracker.archived} onClick={() => sendMove(tracker, 'archive', !tracker.archived)}>
      {tracker.archived ? 'Unarchive' : 'Archive'}
    </Button>
  </div>
);
