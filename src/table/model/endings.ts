// A scene ends by the rules, or by the GM's own call.
import type { Ending, Standing } from '../tracker/kind.ts';
import { callIn, CALLS } from '../tracker/log.ts';
import type { Setting } from '../tracker/setting.ts';
import { kindOf, type Tracker } from './kinds.ts';

/** Null while play goes on. */
export function endingOf(tracker: Tracker, setting: Setting): Ending | null {
  const call = callIn(tracker);
  if (!call) return kindOf(tracker).ending(tracker, setting);
  return call === 'failed'
    ? { headline: CALLS.failed, role: 'patience', outcome: 'failure', because: [] }
    : {
        headline: CALLS.succeeded,
        role: tracker.kind === 'influence' ? 'influence' : 'persuasion',
        outcome: 'win',
        because: [],
      };
}

export function standingOf(tracker: Tracker, setting: Setting): Standing {
  const [standing, call] = [kindOf(tracker).standing(tracker, setting), callIn(tracker)];
  return call
    ? { ...standing, group: 'Finished', standing: CALLS[call], lapse: null, lapsedAt: null }
    : standing;
}
