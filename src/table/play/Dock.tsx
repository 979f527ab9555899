// What can be done now, under the thumb.
import { useStore } from '@nanostores/preact';
import { useState } from 'preact/hooks';
import { Button } from '@/ui/Button.tsx';
import { cuesOf } from '../model/cues.ts';
import { kindOf } from '../model/kinds.ts';
import { GameClock } from '../time/GameClock.tsx';
import type { PaneProps } from '../controls/screens.ts';
import { screensOf } from '../screens/kinds.ts';
import { $dock, closeTool } from '../state/dock.ts';
import { sendMove } from '../state/taps.ts';
import { Steps } from '../controls/UndoBar.tsx';
import { copyTurn } from './copy-turn.ts';
import { DockField } from '../controls/DockField.tsx';
import './dock.css';

export function Dock({ tracker, campaign }: PaneProps) {
  const { Controls, Tool, toolName, hasTool } = screensOf(tracker);
  const mode = useStore($dock);
  // The draft outlasts the field, so that Cancel loses nothing.
  const [line, setLine] = useState('');
  const props = { tracker, campaign };
  const isToolOpen = mode === 'tool' && hasTool(tracker);
  const cues = mode === 'say' ? cuesOf(tracker, campaign) : [];
  const toggle = (wanted: typeof mode) => $dock.set(mode === wanted ? 'play' : wanted);

  function tell() {
    sendMove(tracker, 'tell', { text: line, cue: cues.find(({ text }) => text === line)?.id });
    setLine('');
    closeTool();
  }

  return (
    <div class="dock">
      {mode === 'say' ? (
        <DockField label="What do you tell the players?" value={line} onText={setLine} lines={cues}>
          <Button kind="primary" off={!line.trim()} onClick={tell}>
            Tell the players
          </Button>
        </DockField>
      ) : isToolOpen ? (
        <Tool {...props} />
      ) : (
        <Controls {...props} />
      )}
      {kindOf(tracker).isTimed && (
        <div class="narrow-only">
          <GameClock now={campaign.head.now} />
        </div>
      )}
      <div class="tools">
        {hasTool(tracker) ? (
          <Button kind="quiet" aria-expanded={isToolOpen} onClick={() => toggle('tool')}>
            {toolName}
          </Button>
        ) : (
          <span />
        )}
        <Button kind="quiet" aria-expanded={mode === 'say'} onClick={() => toggle('say')}>
          Say
        </Button>
        <Button kind="quiet" aria-label="Copy this turn" onClick={() => copyTurn(campaign, tracker)}>
          Copy
        </Button>
        <Steps campaign={campaign} />
      </div>
    </div>
  );
}
