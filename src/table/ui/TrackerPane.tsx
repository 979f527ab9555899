import { useStore } from '@nanostores/preact';
import { capitalise } from '@/rules/words.ts';
import { copy } from '@/share/copy.ts';
import { Button } from '@/ui/Button.tsx';
import type { Campaign } from '../model/campaign.ts';
import { kindOf, titleOf } from '../model/kinds.ts';
import type { Tracker } from '../model/tracker.ts';
import { trackerJournal } from '../record/markdown.ts';
import { focusHeading } from './controls/use-focus-keeper.ts';
import { hasOtherRules, HouseRulesNote } from './HouseRulesNote.tsx';
import { Log } from './Log.tsx';
import { TrackerScene } from './TrackerScene.tsx';
import { panesOf } from './panes.ts';
import { printSheet } from './print.tsx';
import { $dialog } from './state/dialog.ts';
import { $isSceneOpen } from './state/place.ts';
import { $onShow } from './state/on-show.ts';
import { deleteTracker, startAgain, sendMove, openTracker } from './state/taps.ts';
import './tracker.css';
import './play.css';

interface Props {
  tracker: Tracker;
  campaign: Campaign;
}

const Housekeeping = ({ tracker, campaign }: Props) => (
  <footer class="actions">
    <Button kind="quiet" onClick={() => startAgain(tracker)}>
      Run again
    </Button>
    <Button kind="quiet" onClick={() => $dialog.set({ name: 'move' })}>
      Move to my other device
    </Button>
    <Button kind="quiet" onClick={() => $dialog.set({ name: 'share-scene' })}>
      Share scene
    </Button>
    <Button kind="quiet" onClick={printSheet}>
      Print
    </Button>
    <Button kind="quiet" onClick={() => copy(trackerJournal(tracker, campaign), 'Markdown')}>
      Copy as Markdown
    </Button>
    <Button
      key={tracker.archived}
      kind="quiet"
      onClick={() => sendMove(tracker, 'archive', !tracker.archived)}
    >
      {tracker.archived ? 'Unarchive' : 'Archive'}
    </Button>
    <Button kind="danger" onClick={() => deleteTracker(tracker)}>
      Delete
    </Button>
  </footer>
);

export function TrackerPane({ tracker, campaign }: Props) {
  const { Clocks, Play, Events, subtitleLabel } = panesOf(tracker);
  const subtitle = kindOf(tracker).subtitle(tracker);
  const isSettingUp = useStore($isSceneOpen);

  function showSetup(shown: boolean) {
    $isSceneOpen.set(shown);
    scrollTo(0, 0);
  }

  function finishSetup() {
    showSetup(false);
    focusHeading();
  }

  const props = { tracker, campaign };
  const onShow = useStore($onShow);
  const isOnWindow =
    tracker.shown && onShow?.campaign === campaign.head.id && (onShow.alone || tracker.id) === tracker.id;
  const marks = [
    !subtitle && capitalise(tracker.kind),
    tracker.archived ? 'Archived' : isOnWindow && 'On show',
    hasOtherRules({ tracker, houseRules: campaign.head.houseRules }) && 'Own rules',
  ];
  return (
    <section class="pane" data-game={tracker.kind} aria-labelledby="tracker-title">
      <header>
        <span class="narrow-only">
          <Button kind="quiet" aria-label="All trackers" onClick={() => openTracker(null)}>
            ‹ All
          </Button>
        </span>
        <h2 id="tracker-title" class="clamp" tabIndex={-1}>
          <bdi>{titleOf(tracker, campaign.head.cast)}</bdi>
        </h2>
        <div class="actions">
          <Button kind="quiet" onClick={() => $dialog.set({ name: 'players' })}>
            Show players
          </Button>
          <Button kind="quiet" aria-expanded={isSettingUp} onClick={() => showSetup(!isSettingUp)}>
            Scene
          </Button>
        </div>
        <p class="clamp demand">
          <span class="eyebrow">{[...marks, subtitle && subtitleLabel].filter(Boolean).join(' · ')}</span>{' '}
          <bdi>{subtitle}</bdi>
        </p>
      </header>
      <div class="in-sight">
        <Clocks {...props} />
      </div>
      {isSettingUp && (
        <div class="setup stack" role="group" aria-label="Scene">
          <TrackerScene {...props} />
          <Button kind="primary" onClick={finishSetup}>
            Done
          </Button>
        </div>
      )}
      <div class="play stack">
        <Play {...props} />
      </div>
      <div class="rest stack">
        <Events {...props} />
        <HouseRulesNote
          tracker={tracker}
          houseRules={campaign.head.houseRules}
          worded={campaign.head.worded}
        />
        <Log tracker={tracker} cast={campaign.head.cast} />
        <Housekeeping tracker={tracker} campaign={campaign} />
      </div>
    </section>
  );
}
