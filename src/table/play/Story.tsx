// The log, newest last, with each cue at the moment when it fell due, and then what stands now.
import { useStore } from '@nanostores/preact';
import { Fragment, type ComponentChildren } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { STAKES } from '@/scene/scene.ts';
import { Because } from '@/ui/Because.tsx';
import { Button } from '@/ui/Button.tsx';
import type { Campaign } from '../model/campaign.ts';
import { cuesDue } from '../model/cues.ts';
import { endingOf } from '../model/endings.ts';
import { gameDay } from '../model/game-time.ts';
import { entryInWords, kindOf, type Tracker } from '../model/kinds.ts';
import type { Ending } from '../tracker/kind.ts';
import { callIn, groupEdits, isEdit, setUpLength } from '../tracker/log.ts';
import { $notice, $refusal } from '../state/notices.ts';
import { Cue } from '../controls/Passage.tsx';
import { StoryLine } from './StoryLine.tsx';
import { useReadingPlace } from './use-reading-place.ts';
import './story.css';

const FIRST_ENTRIES = 20;
const MORE_ENTRIES = 100;

/** For each tracker: where its story was first drawn from, and how many earlier entries the GM has asked for. */
const openings = new Map<string, { recent: number; asked: number }>();

const EndingHeading = ({ headline, role, detail, because }: Ending) => (
  <details class="ending" data-role={role}>
    <summary>
      <b>{headline}</b> {detail && <small>{detail}</small>}
    </summary>
    <Because citations={because} />
  </details>
);

interface Props {
  tracker: Tracker;
  campaign: Campaign;
  /** What is open in the dock, which changes what stands now. */
  dock: string;
  /** What stands now. */
  children: ComponentChildren;
}

/** The first entry that is drawn. It stays the same while the story is open, so that no old line comes or goes by itself. */
function useFirstEntry({ id, log }: Tracker) {
  const latest = Math.max(0, log.length - FIRST_ENTRIES);
  const opening = openings.get(id) ?? { recent: latest, asked: 0 };
  const [, redraw] = useState(0);
  // The story starts again from the recent entries if Undo has removed nearly all that were drawn, or play has added
  // many.
  if (opening.recent > Math.max(0, log.length - 3) || latest - opening.recent > MORE_ENTRIES)
    Object.assign(opening, { recent: latest, asked: 0 });
  openings.set(id, opening);
  return { ...opening, askForMore: () => redraw((opening.asked += MORE_ENTRIES)) };
}

export function Story({ tracker, campaign, dock, children }: Props) {
  const { log, copied, scene } = tracker;
  const kind = kindOf(tracker);
  const [refusal, notice] = [useStore($refusal), useStore($notice)];
  const { recent, asked, askForMore } = useFirstEntry(tracker);
  const scroller = useRef<HTMLDivElement>(null);
  const first = Math.max(0, recent - asked);
  const [cues, ending, begun] = [cuesDue(tracker, campaign), endingOf(tracker, campaign), setUpLength(log)];
  const last = log.at(-1);
  const isEndingLast = last && ending?.headline === entryInWords(tracker, last, campaign.head.cast).what;
  const shownBelow = isEndingLast
    ? log.length - 1
    : callIn(tracker)
      ? undefined
      : kind.standingEntry?.(tracker);

  useReadingPlace(scroller, {
    id: tracker.id,
    contents: [last?.id, log.length, cues.inStory.length, dock, notice, refusal?.because.says].join(),
    earlier: asked,
    isFresh: begun === log.length,
  });

  function linesBetween(from: number, to: number) {
    let end = from;
    return groupEdits<Tracker['log'][number]>(log.slice(from, to)).map((entries) => {
      const start = end;
      end += entries.length;
      const day = gameDay(entries[0]?.at ?? 0);
      const isNewDay = kind.isTimed && (start === first || day !== gameDay(log[start - 1]?.at ?? 0));
      // Edits made before play began can be undone, but are not shown in the story.
      const isPreparation = start < begun && entries.some(isEdit);
      const due = cues.inStory.filter(({ dueAt }) => (dueAt ?? 0) > (start || -1) && (dueAt ?? 0) <= end);
      return (
        <Fragment key={start}>
          {isNewDay && <p class="divider">Day {day}</p>}
          {start !== shownBelow && !isPreparation && (
            <StoryLine
              key={entries[0]?.id}
              tracker={tracker}
              cast={campaign.head.cast}
              entries={entries}
              isCopied={end <= copied}
            />
          )}
          {copied > start && copied <= end && <p class="divider copied">Copied to here</p>}
          {due.map((cue) => (
            <Cue key={cue.id} tracker={tracker} cue={cue} />
          ))}
        </Fragment>
      );
    });
  }

  return (
    <div ref={scroller} class="story" role="region" aria-label="The story" tabIndex={0}>
      {scene.stakes && (
        <p class="stakes">
          <b>{STAKES[tracker.kind]}:</b> <bdi>{scene.stakes}</bdi>
        </p>
      )}
      {first > 0 && (
        <Button kind="quiet" onClick={askForMore}>
          Show earlier events
        </Button>
      )}
      <div>{linesBetween(first, recent)}</div>
      {/* A screen reader announces what joins this. With a new key it starts afresh, and takes no old line for news. */}
      <div key={recent} role="log">
        {linesBetween(recent, log.length)}
        {ending && <EndingHeading {...ending} />}
        {!callIn(tracker) && children}
        {cues.atEnd && <Cue tracker={tracker} cue={cues.atEnd} />}
      </div>
      <p class="notice" role="status">
        {refusal?.trackerId === tracker.id ? (
          <>
            <b class="warning">Not allowed.</b> {refusal.because.says}
          </>
        ) : (
          notice
        )}
      </p>
    </div>
  );
}
