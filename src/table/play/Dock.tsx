// What can be done now, under the thumb.
import { useStore } from '@nanostores/preact';
import { Button } from '@/ui/Button.tsx';
import { cuesOf } from '../model/cues.ts';
import { kindOf } from '../model/kinds.ts';
import { GameClock } from '../time/GameClock.tsx';
import type { PaneProps } from '../controls/screens.ts';
import { screensOf } from '../screens/kinds.ts';
import { $dock, closeTool } from '../state/dock.ts';
import { moveOn, sendMove } from '../state/taps.ts';
import { typing } from '../state/typing.ts';
import { callIn } from '../tracker/log.ts';
import { WhatNext } from '../controls/WhatNext.tsx';
import { Steps } from '../controls/Steps.tsx';
import { copyTurn } from './copy-turn.ts';
import { DockField } from '../controls/DockField.tsx';
import './dock.css';

export function Dock({ tracker, campaign }: PaneProps) {
  const { Controls, Tool, toolName, hasTool } = screensOf(tracker);
  const mode = useStore($dock);
  const { draft } = tracker;
  const isCalled = !!callIn(tracker);
  const canUseTool = !isCalled && hasTool(tracker);
  const props = { tracker, campaign };
  const isToolOpen = mode === 'tool' && canUseTool;
  const cues = mode === 'say' ? cuesOf(tracker, campaign) : [];
  const toggle = (wanted: typeof mode) => $dock.set(mode === wanted ? 'play' : wanted);

  /** A line that was picked from the scene stays that cue while it is edited, until the field is emptied. */
  function write(text: string) {
    const cue = cues.find((each) => each.text === text)?.id ?? (text ? draft.cue : undefined);
    return moveOn(tracker, 'setDraft', { text, ...(cue && { cue }) });
  }

  function tell() {
    sendMove(tracker, 'tell', draft);
    closeTool();
  }

  return (
    <div class="dock">
      {mode === 'say' ? (
        <DockField label="What do you tell the players?" lines={cues} {...typing(draft.text, write)}>
          <Button kind="primary" off={!draft.text.trim()} onClick={tell}>
            Tell the players
          </Button>
        </DockField>
      ) : isToolOpen ? (
        <Tool {...props} />
      ) : isCalled ? (
        <WhatNext tracker={tracker} />
      ) : (
        <Controls {...props} />
      )}
      {kindOf(tracker).isTimed && (
        <div class="narrow-only">
          <GameClock now={campaign.head.now} />
        </div>
      )}
      <div class="tools">
        {canUseTool ? (
          <Button kind="quiet" aria-expanded={isToolOpen} onClick={() => toggle('tool')}>
            {toolName}
          </Button>
        ) : (
          <span />
        )}
        <Button kind="quiet" aria-expanded={mode === 'say'} onClick={() => toggle('say')}>
          Say{draft.text && mode !== 'say' && <small title="A draft is waiting">&nbsp;✎</small>}
        </Button>
        <Button kind="quiet" aria-label="Copy this turn" onClick={() => copyTurn(campaign, tracker)}>
          Copy
        </Button>
        <Steps campaign={campaign} />
      </div>
    </div>
  );
}
