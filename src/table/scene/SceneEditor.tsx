// A tracker's Scene: the same page as a ready scene's, edited in place.
import { SceneView, type TextId, type Writer } from '@/scene/SceneView.tsx';
import { TextArea } from '@/ui/TextArea.tsx';
import { sceneOf } from '../model/to-scene.ts';
import type { Tracker } from '../model/kinds.ts';
import { OtherPeople } from '../cast/OtherPeople.tsx';
import type { PaneProps, SceneParts } from '../controls/screens.ts';
import { moveOn } from '../state/taps.ts';
import { typing } from '../state/typing.ts';
import './scene-editor.css';

/** A title and stakes are each kind's own fields. */
function textIn(tracker: Tracker, id: TextId) {
  if (id === 'stakes' && tracker.kind === 'influence')
    return typing(tracker.outcome, (text) => moveOn(tracker, 'setOutcome', text));
  if (tracker.kind === 'negotiation' && (id === 'title' || id === 'stakes')) {
    const field = id === 'title' ? 'name' : id;
    return typing(tracker[field], (text) => moveOn(tracker, 'write', { field, text }));
  }
  const own = id as Exclude<TextId, 'stakes'>;
  return typing(tracker.written?.[own] ?? '', (text) => moveOn(tracker, 'writeText', { id: own, text }));
}

function cueIn(tracker: Tracker, ...[list, key]: Parameters<Writer['cue']>) {
  if (list !== 'terms')
    return typing(tracker.written?.[list]?.[key] ?? '', (text) =>
      moveOn(tracker, 'writeCue', { list, key, text }),
    );
  const terms = tracker as Tracker & { kind: 'negotiation' };
  return typing(terms.prepared[key] ?? '', (text) => moveOn(terms, 'prepareTerms', { when: key, text }));
}

export function SceneEditor({
  tracker,
  campaign,
  People,
  Sizes,
  Odds,
  Roll,
}: PaneProps & SceneParts<Tracker>) {
  const props = { tracker, campaign };
  const { cast } = campaign.head;
  const writer: Writer = {
    text: (id) => textIn(tracker, id),
    cue: (list, key) => cueIn(tracker, list, key),
    tip: (index) =>
      typing(tracker.written?.play?.[index]?.tip ?? '', (tip) => moveOn(tracker, 'writeTip', { index, tip })),
    people: (
      <People {...props}>
        <OtherPeople tracker={tracker} cast={cast} />
      </People>
    ),
    roll: Roll && <Roll {...props} />,
  };
  return (
    <SceneView
      scene={sceneOf(tracker, cast)}
      level={3}
      writer={writer}
      clocks={<Sizes {...props} />}
      planner={<Odds {...props} />}
    >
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
