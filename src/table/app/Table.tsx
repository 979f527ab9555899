import { useStore } from '@nanostores/preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { $campaignRules, queryFollowing } from '@/house-rules/in-force.ts';
import { $ownRules } from '@/house-rules/own.ts';
import { LinkQuery } from '@/ui/RuleLinks.tsx';
import { Button } from '@/ui/Button.tsx';
import { useAfterHydration } from '@/ui/use-after-hydration.ts';
import { useTranslationGuard } from '@/ui/use-translation-guard.ts';
import { campaignName } from '../model/campaign.ts';
import { rowsOf } from '../model/overview.ts';
import { Alerts } from './Alerts.tsx';
import { useFocusKeeper } from '../controls/use-focus-keeper.ts';
import { Dialogs } from './Dialogs.tsx';
import { GameClock } from '../time/GameClock.tsx';
import { Overview, Starters } from '../list/Overview.tsx';
import { drawSheet } from '../record/print.tsx';
import { $campaign } from '../state/campaigns.ts';
import { connect } from './connect.ts';
import { $dialog } from '../state/dialog.ts';
import { $place } from '../state/place.ts';
import { $isRead, $isShut } from '../state/saves.ts';
import { Summary } from '../list/Summary.tsx';
import { TrackerPane } from '../play/TrackerPane.tsx';
import { UndoBar } from '../controls/UndoBar.tsx';
import { useKeyboardRoom } from '../controls/use-screen.ts';
import { Welcome, type ReadyScene } from '../list/Welcome.tsx';
import { WhereThingsStand } from '../list/WhereThingsStand.tsx';
import './table.css';

const Opening = () => (
  <p class="opening hint" role="status">
    <span>Opening the table…</span>
    <span>The table could not load. Check the connection, then reload the page.</span>
  </p>
);

export function Table({ readyScenes }: { readyScenes: ReadyScene[] }) {
  const isRead = useStore($isRead);
  const isShut = useStore($isShut);
  const campaign = useStore($campaign);
  const place = useStore($place);
  const root = useTranslationGuard();
  const tracker = campaign.trackers.find(({ id }) => id === place.tracker);
  const rows = rowsOf(campaign);
  const isCampaignLost = place.campaign && place.campaign !== campaign.head.id;
  const lost = isCampaignLost ? 'campaign' : place.tracker && !tracker && 'scene';

  useLayoutEffect(connect, []);
  useLayoutEffect(() => addEventListener('beforeprint', drawSheet), []);
  // directive.ts is holding any taps that came too early.
  useLayoutEffect(() => {
    if (isRead) dispatchEvent(new Event('table-open'));
  }, [isRead]);
  useFocusKeeper(root, tracker?.id);
  useKeyboardRoom();

  const rules = useAfterHydration($campaignRules, null);
  const linkQuery = useMemo(
    () => (game: string) => (rules ? queryFollowing(rules, $ownRules.get(), game) : ''),
    [rules],
  );

  return (
    <LinkQuery.Provider value={linkQuery}>
      <div
        ref={root}
        class="table live"
        data-opening={isRead ? undefined : 'yes'}
        data-shut={isShut || undefined}
      >
        {isRead ? <Alerts lost={lost || null} /> : <Opening />}
        <div class="side">
          <header class="campaign">
            <h1 class="clamp" tabIndex={-1}>
              <bdi>{campaignName(campaign.head)}</bdi>
            </h1>
            <div class="actions">
              <Button kind="quiet" onClick={() => $dialog.set({ name: 'campaigns' })}>
                Campaigns
              </Button>
              <Button kind="quiet" onClick={() => $dialog.set({ name: 'cast' })}>
                Cast
              </Button>
              {!tracker && (
                <Button kind="quiet" onClick={() => $dialog.set({ name: 'players' })}>
                  Show players
                </Button>
              )}
            </div>
          </header>
          <Starters />
          <GameClock now={campaign.head.now} />
          <Summary rows={rows} campaign={campaign} isOnList={!tracker} />
          <Overview campaign={campaign} rows={rows} openId={tracker?.id} readyScenes={readyScenes} />
        </div>
        {tracker ? (
          <TrackerPane key={tracker.id} tracker={tracker} campaign={campaign} />
        ) : (
          <div class="wide-only">
            {campaign.trackers.length ? (
              <WhereThingsStand campaign={campaign} rows={rows} />
            ) : (
              <Welcome scenes={readyScenes} />
            )}
          </div>
        )}
        {!tracker && <UndoBar campaign={campaign} />}
        <Dialogs campaign={campaign} tracker={tracker} />
      </div>
    </LinkQuery.Provider>
  );
}
