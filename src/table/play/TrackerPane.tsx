// The play screen: the clocks above, the story between, and the dock below.
import { useStore } from '@nanostores/preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Button } from '@/ui/Button.tsx';
import { kindOf, titleOf, type Tracker } from '../model/kinds.ts';
import { isOnView } from '../model/visibility.ts';
import { Scene } from '../scene/Scene.tsx';
import { Dock } from './Dock.tsx';
import { Story } from './Story.tsx';
import { focusHeading } from '../controls/use-focus-keeper.ts';
import { hasOtherRules, HouseRulesNote } from '../house-rules/HouseRulesNote.tsx';
import type { PaneProps } from '../controls/screens.ts';
import { screensOf } from '../screens/kinds.ts';
import { $dock } from '../state/dock.ts';
import { $dialog } from '../state/dialog.ts';
import { $notice } from '../state/notices.ts';
import { $onShow } from '../state/on-show.ts';
import { $writing, closeOnBack } from '../state/place.ts';
import { openTracker } from '../state/taps.ts';
import { Steps } from '../controls/Steps.tsx';
import { useIsWide } from '../controls/use-screen.ts';
import './tracker-pane.css';

/**
 * Makes the tracker fill the screen. It sets a class, because a `:has()` on the page would be rechecked at every tap.
 */
function fillScreen() {
  const { classList } = document.documentElement;
  classList.add('tracker-open');
  return () => classList.remove('tracker-open');
}

function finishWriting() {
  $writing.set(null);
  focusHeading();
}

function Marks({ tracker, campaign: { head, trackers } }: PaneProps) {
  const onShow = useStore($onShow);
  const isOnWindow = tracker.shown && onShow === head.id;
  const name = (one: Tracker) => kindOf(one).title({ ...one, order: 0 }, head.cast);
  const isOtherRunOnShow =
    !tracker.shown &&
    onShow === head.id &&
    trackers.some((other) => other.run < tracker.run && isOnView(other) && name(other) === name(tracker));
  const marks = [
    tracker.archived ? 'Archived' : isOnWindow && 'On show',
    hasOtherRules({ tracker, houseRules: head.houseRules }) && 'Own rules',
  ];
  return isOtherRunOnShow ? (
    <Button kind="quiet" onClick={() => $dialog.set({ name: 'players' })}>
      The players still see the earlier run. Change that…
    </Button>
  ) : (
    <small class="marks">{marks.filter(Boolean).join(' · ')}</small>
  );
}

export function TrackerPane(props: PaneProps) {
  const { tracker, campaign } = props;
  const { Clocks, Standing, Now } = screensOf(tracker);
  const [writing, isWide, notice] = [useStore($writing), useIsWide(), useStore($notice)];
  const isWriting = writing !== null;
  const { houseRules, worded } = campaign.head;
  const [lengthOnOpening] = useState(tracker.log.length);
  const dock = useStore($dock);
  const isPlayedHere = tracker.log.length > lengthOnOpening;
  useLayoutEffect(fillScreen, []);
  useLayoutEffect(() => (isWriting ? closeOnBack(finishWriting) : undefined), [isWriting]);
  const isPlaying = isWide || !isWriting;
  return (
    <section
      class={writing ? `pane editing writing-${writing}` : 'pane'}
      data-game={tracker.kind}
      aria-labelledby="tracker-title"
    >
      <div class="play">
        <header>
          <Button kind="quiet" aria-label="All scenes" onClick={() => openTracker(null)}>
            ‹ All
          </Button>

          <h2 id="tracker-title" class="clamp" tabIndex={-1}>
            <bdi>{titleOf(tracker, campaign.head.cast)}</bdi>
          </h2>
          <span class="wide-only">
            <Button kind="quiet" onClick={() => $dialog.set({ name: 'players' })}>
              Show players
            </Button>
          </span>
          <Button
            kind="quiet"
            aria-expanded={writing === 'scene'}
            onClick={() => $writing.set(writing === 'scene' ? null : 'scene')}
          >
            Scene
          </Button>
          <Button kind="quiet" aria-label="More for this scene" onClick={() => $dialog.set({ name: 'more' })}>
            More
          </Button>
        </header>
        <div class="in-sight">
          <Clocks {...props} />
          <p class="standing-line">
            <Standing {...props} /> <Marks {...props} />
          </p>
        </div>
        {isPlaying && (
          <>
            <Story {...props} dock={dock}>
              {hasOtherRules({ tracker, houseRules }) && !isPlayedHere && (
                <HouseRulesNote tracker={tracker} houseRules={houseRules} worded={worded} />
              )}
              <Now {...props} />
            </Story>
            <Dock {...props} />
          </>
        )}
      </div>
      {(isWide || isWriting) && (
        <div class="setup" role="group" aria-label="Scene">
          <div class="scene-column">
            <Scene {...props} isStart={writing === 'start'} />
          </div>
          {!isPlaying && (
            <p class="hint" role="status">
              {notice}
            </p>
          )}
          {isWriting && (
            <div class="tools">
              <Button kind="primary" onClick={finishWriting}>
                Done
              </Button>
              {writing === 'scene' && (
                <Button kind="quiet" onClick={() => $dialog.set({ name: 'share-scene' })}>
                  Share scene
                </Button>
              )}
              {writing === 'scene' && !isPlaying && <Steps campaign={campaign} />}
            </div>
          )}
        </div>
      )}
    </section>
  );
}
