// The list of a campaign's scenes. The buttons that start a scene stay at the foot, within reach of a thumb.
import { useStore } from '@nanostores/preact';
import { sceneHref } from '@/lib/links.ts';
import { idsOf } from '@/rules/values.ts';
import { Button } from '@/ui/Button.tsx';
import { BackupReminder } from '../backups/BackupReminder.tsx';
import { Steps } from '../controls/Steps.tsx';
import { RulesDiffer } from '../house-rules/RulesDiffer.tsx';
import { campaignName, type Campaign } from '../model/campaign.ts';
import { SCREENS } from '../screens/kinds.ts';
import { $dialog } from '../state/dialog.ts';
import { $notice } from '../state/notices.ts';
import { $isNotSaving } from '../state/saves.ts';
import { startTracker } from '../state/taps.ts';
import { GameClock } from '../time/GameClock.tsx';
import { Rows } from './Rows.tsx';
import { Welcome, type ReadyScene } from './Welcome.tsx';
import './list.css';

interface Props {
  campaign: Campaign;
  /**
   * The id of the tracker that is open beside the list. Its pane has Show players, Undo and the notice, so the list
   * then leaves those out.
   */
  openId: string | undefined;
  readyScenes: ReadyScene[];
}

function Notice() {
  const [notice, isNotSaving] = [useStore($notice), useStore($isNotSaving)];
  return (
    <>
      <p role="status">{notice}</p>
      {isNotSaving && (
        <Button kind="danger" onClick={() => scrollTo(0, 0)}>
          Not saving
        </Button>
      )}
    </>
  );
}

const Opens = ({ name, children }: { name: 'cast' | 'players' | 'campaigns'; children: string }) => (
  <Button kind="quiet" onClick={() => $dialog.set({ name })}>
    {children}
  </Button>
);

export const List = ({ campaign, openId, readyScenes }: Props) => (
  <div class="side">
    <header class="campaign">
      <h1 class="clamp" tabIndex={-1}>
        <bdi>{campaignName(campaign.head)}</bdi>
      </h1>
      <div class="actions">
        <Opens name="cast">Cast</Opens>
        {!openId && <Opens name="players">Show players</Opens>}
        <Opens name="campaigns">Campaigns</Opens>
      </div>
    </header>
    <GameClock now={campaign.head.now} />
    <RulesDiffer head={campaign.head} />
    {campaign.trackers.length ? (
      <Rows campaign={campaign} openId={openId} />
    ) : (
      <Welcome scenes={readyScenes} />
    )}
    <BackupReminder />
    <div class="list-foot">
      {!openId && <Notice />}
      <div class="starters">
        {idsOf(SCREENS).map((kind) => (
          <span data-game={kind}>
            <Button kind="primary" onClick={() => startTracker(kind)}>
              {SCREENS[kind].newLabel}
            </Button>
          </span>
        ))}
      </div>
      <div class="tools">
        <a class="button quiet" href={sceneHref()}>
          Ready scenes
        </a>
        {!openId && <Steps campaign={campaign} />}
      </div>
    </div>
  </div>
);
