// The log, newest last, with each cue at the moment when it fell due, and then what stands now.
import { useStore } from '@nanostores/preact';
import { Fragment, type ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { STAKES } from '@/scene/scene.ts';
import { Because } from '@/ui/Because.tsx';
import { Button } from '@/ui/Button.tsx';
import type { Campaign } from '../model/campaign.ts';
import { cuesDue } from '../model/cues.ts';
import { endingOf } from '../model/endings.ts';
import { gameDay } from '../model/game-time.ts';
import { entryInWords, kindOf, type Tracker } from '../model/kinds.ts';
import type { Ending } from '../tracker/kind.ts';
import { callIn, groupEdits } from '../tracker/log.ts';
import { $dock } from '../state/dock.ts';
import { $notice, $refusal } from '../state/notices.ts';
import { Cue } from '../controls/Passage.tsx';
import { StoryLine } from './StoryLine.tsx';
import './story.css';

const FIRST_ENTRIES = 20;
const MORE_ENTRIES = 100;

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
  /** What stands now. */
  children: ComponentChildren;
}

export function Story({ tracker, campaign, children }: Props) {
  const { log } = tracker;
  const kind = kindOf(tracker);
  const [refusal, notice, dock] = [useStore($refusal), useStore($notice), useStore($dock)];
  const [asked, setAsked] = useState(0);
  const scroller = useRef<HTMLDivElement>(null);
  const from = Math.max(0, log.length - FIRST_ENTRIES - asked);
  const cues = cuesDue(tracker, campaign);
  const ending = endingOf(tracker, campaign);
  const last = log.at(-1);
  const isEndingLast = last && ending?.headline === entryInWords(tracker, last, campaign.head.cast).what;
  const shownBelow = isEndingLast
    ? log.length - 1
    : callIn(tracker)
      ? undefined
      : kind.standingEntry?.(tracker);
  const { stakes } = tracker.scene;

  // The story is laid out from its end, so 0 is its newest line.
  useLayoutEffect(() => {
    const frame = requestAnimationFrame(() => scroller.current?.scrollTo(0, 0));
    return () => cancelAnimationFrame(frame);
  }, [log.length, dock, notice]);

  const cuesBetween = (after: number, until: number) =>
    cues.inStory
      .filter((cue) => (cue.dueAt ?? 0) > after && (cue.dueAt ?? 0) <= until)
      .map((cue) => <Cue key={cue.id} tracker={tracker} cue={cue} />);

  let end = from;
  const lines = groupEdits<Tracker['log'][number]>(log.slice(from)).map((entries) => {
    const start = end;
    end += entries.length;
    const day = gameDay(entries[0]?.at ?? 0);
    const isNewDay = kind.isTimed && (start === from || day !== gameDay(log[start - 1]?.at ?? 0));
    return (
      <Fragment key={end}>
        {isNewDay && <p class="divider">Day {day}</p>}
        {start !== shownBelow && (
          <StoryLine tracker={tracker} cast={campaign.head.cast} entries={entries} at={end - 1} />
        )}
        {cuesBetween(start || -1, end)}
      </Fragment>
    );
  });

  return (
    <div ref={scroller} class="story" role="region" aria-label="The story" tabIndex={0}>
      <div>
        {stakes && (
          <p class="stakes">
            <b>{STAKES[tracker.kind]}:</b> <bdi>{stakes}</bdi>
          </p>
        )}
        {from > 0 && (
          <Button kind="quiet" onClick={() => setAsked(asked + MORE_ENTRIES)}>
            Show earlier events
          </Button>
        )}
        {/* A new key makes a new log, whose earlier events a screen reader does not take for news. */}
        <div key={asked} role="log">
          {lines}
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
    </div>
  );
}
