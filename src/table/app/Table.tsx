import { useStore } from '@nanostores/preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { $campaignRules, queryFollowing } from '@/house-rules/in-force.ts';
import { $ownRules } from '@/house-rules/own.ts';
import { LinkQuery } from '@/ui/RuleLinks.tsx';
import { useAfterHydration } from '@/ui/use-after-hydration.ts';
import { useTranslationGuard } from '@/ui/use-translation-guard.ts';
import { Alerts } from './Alerts.tsx';
import { useFocusKeeper } from '../controls/use-focus-keeper.ts';
import { Dialogs } from './Dialogs.tsx';
import { List } from '../list/List.tsx';
import { drawSheet } from '../record/print.tsx';
import { $campaign } from '../state/campaigns.ts';
import { connect } from './connect.ts';
import { $place } from '../state/place.ts';
import { $isRead, $isShut } from '../state/saves.ts';
import { TrackerPane } from '../play/TrackerPane.tsx';
import { useKeyboardRoom } from '../controls/use-screen.ts';
import { type ReadyScene } from '../list/Welcome.tsx';
import './table.css';

const Opening = () => (
  <p class="opening hint" role="status">
    <span>Opening the table…</span>
    <span>
      The table could not load. Check the connection, then <a href="">reload the page</a>.
    </span>
  </p>
);

export function Table({ readyScenes }: { readyScenes: ReadyScene[] }) {
  const isRead = useStore($isRead);
  const isShut = useStore($isShut);
  const campaign = useStore($campaign);
  const place = useStore($place);
  const root = useTranslationGuard();
  const tracker = campaign.trackers.find(({ id }) => id === place.tracker);
  const isCampaignLost = place.campaign && place.campaign !== campaign.head.id;
  const lost = isCampaignLost ? 'campaign' : place.tracker && !tracker && 'scene';

  useLayoutEffect(connect, []);
  useLayoutEffect(() => addEventListener('beforeprint', drawSheet), []);
  // This event tells directive.ts to repeat any taps that it held while the saves were being read.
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
        <List campaign={campaign} openId={tracker?.id} readyScenes={readyScenes} />
        {tracker && <TrackerPane key={tracker.id} tracker={tracker} campaign={campaign} />}
        <Dialogs campaign={campaign} tracker={tracker} />
      </div>
    </LinkQuery.Provider>
  );
}
