// A tracker's Scene: the same page as a ready scene's, edited in place.
import { textAt, type Moment } from '@/scene/cues.ts';
import { LAST_IN_ORDER } from '@/scene/limits.ts';
import { STAKES, type SceneText } from '@/scene/scene.ts';
import { SceneView, type Writer } from '@/scene/SceneView.tsx';
import { NumberField } from '@/ui/NumberField.tsx';
import { TextArea } from '@/ui/TextArea.tsx';
import { PartyFields } from '../controls/PartyFields.tsx';
import type { PaneProps, SceneParts } from '../controls/screens.ts';
import { Writing } from '../controls/Writing.tsx';
import { sceneOf, type Tracker } from '../model/kinds.ts';
import { moveOn, sendMove } from '../state/taps.ts';
import { typing } from '../state/typing.ts';
import { CueWriter } from './CueWriter.tsx';
import { OtherPeople } from './OtherPeople.tsx';
import { Tips } from './Tips.tsx';
import './scene-editor.css';

/** Each text's name, and what it asks the GM while it is empty. */
const TEXTS: Record<Parameters<Writer['text']>[0], [label: string, prompt: string]> = {
  title: ['Title', 'A title'],
  stakes: ['', 'In one line. The players see this.'],
  situation: ['The situation', 'What is really going on? Only you see this.'],
  opening: ['The opening', 'What do the players see and hear first? Give nothing away.'],
  why: ['Why these sizes', 'Why these sizes? (optional)'],
  rollWhy: ['About the roll', 'What could go wrong on a roll?'],
  failure: ['If the Party fails', 'If they fail, what happens next?'],
};

const textIn = (tracker: Tracker, id: SceneText) =>
  typing({ rollWhy: '', ...tracker.scene }[id], (text) => moveOn(tracker, 'writeText', { id, text }));

const cueIn = (tracker: Tracker, moment: Moment) =>
  typing(textAt(tracker.scene.cues, moment), (text) => moveOn(tracker, 'writeCue', { ...moment, text }));

const Listing = ({ tracker }: { tracker: Tracker }) => (
  <details>
    <summary>For a list of scenes</summary>
    <div class="stack">
      <TextArea label="Summary" {...textIn(tracker, 'summary')} />
      <TextArea label="Words to search for it by" {...textIn(tracker, 'aliases')} />
      <NumberField
        label="Place in the list (0 for none)"
        value={Math.round(tracker.scene.order ?? 0)}
        min={0}
        max={LAST_IN_ORDER}
        onNumber={(order) => sendMove(tracker, 'setOrder', order || null)}
      />
    </div>
  </details>
);

export function SceneEditor({ People, Sizes, Odds, Roll, ...props }: PaneProps & SceneParts<Tracker>) {
  const { tracker, campaign } = props;
  const writer: Writer = {
    text: (part) => (
      <Writing
        label={TEXTS[part][0] || STAKES[tracker.kind]}
        prompt={TEXTS[part][1]}
        isOneLine={part === 'title'}
        {...(part === 'opening' || part === 'failure' ? cueIn(tracker, { on: part }) : textIn(tracker, part))}
      />
    ),
    cues: (list) => (
      <CueWriter list={list} cues={tracker.scene.cues} typingAt={(moment) => cueIn(tracker, moment)} />
    ),
    tips: <Tips tracker={tracker} />,
    people: (
      <People {...props}>
        <OtherPeople {...props} />
      </People>
    ),
    roll: Roll && <Roll {...props} />,
  };
  return (
    <SceneView
      scene={sceneOf(tracker, campaign.head.cast)}
      level={3}
      writer={writer}
      clocks={<Sizes {...props} />}
      planner={
        <>
          <Odds {...props} />
          <PartyFields tracker={tracker} />
        </>
      }
    >
      <Listing tracker={tracker} />
      <section>
        <h4>Notes</h4>
        <TextArea
          label="Notes, for your eyes only"
          {...typing(tracker.notes, (notes) => moveOn(tracker, 'setNotes', notes))}
        />
      </section>
    </SceneView>
  );
}
