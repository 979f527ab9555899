import { useStore } from '@nanostores/preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { watchAddress } from '@/stores/table/arrivals.ts';
import { $campaign } from '@/stores/table/campaigns.ts';
import { $place } from '@/stores/table/place.ts';
import { broadcastToPlayers } from '@/stores/table/players.ts';
import { Button } from '../ui/Button.tsx';
import { Alerts } from './Alerts.tsx';
import { ArrivalDialog } from './ArrivalDialog.tsx';
import { CampaignDialog, campaignName } from './CampaignDialog.tsx';
import { GameClock } from './GameClock.tsx';
import { LapseDialog } from './LapseDialog.tsx';
import { Overview } from './Overview.tsx';
import { PlayersDialog } from './PlayersDialog.tsx';
import { TrackerPane } from './TrackerPane.tsx';
import { UndoBar } from './UndoBar.tsx';
import { useFocusKeeper } from './use-focus-keeper.ts';
import { Welcome } from './Welcome.tsx';

export function Table() {
  const campaign = useStore($campaign);
  const place = useStore($place);
  const [dialog, setDialog] = useState<'campaigns' | 'players' | null>(null);
  const root = useRef<HTMLDivElement>(null);
  const tracker = campaign.trackers.find(({ id }) => id === place.tracker);
  const close = () => setDialog(null);

  useLayoutEffect(() => {
    watchAddress();
    broadcastToPlayers();
  }, []);
  useFocusKeeper(root, tracker?.id);

  return (
    <div ref={root} class="table" data-open={tracker?.kind ?? 'none'}>
      <Alerts />
      <header class="campaign">
        <h1 class="clamp" tabIndex={-1}>
          <bdi>{campaignName(campaign.head.name)}</bdi>
        </h1>
        <div class="actions">
          <Button kind="quiet" onClick={() => setDialog('campaigns')}>
            Campaigns
          </Button>
          <Button kind="quiet" onClick={() => setDialog('players')}>
            Players’ view
          </Button>
        </div>
      </header>
      <div class="side">
        <GameClock now={campaign.head.now} />
        <Overview campaign={campaign} openId={tracker?.id} />
      </div>
      {tracker ? (
        <TrackerPane key={tracker.id} tracker={tracker} now={campaign.head.now} />
      ) : (
        <div class="wide-only">
          <Welcome />
        </div>
      )}
      <UndoBar history={campaign.history} inTracker={!!tracker} />
      {dialog === 'campaigns' && <CampaignDialog onClose={close} />}
      {dialog === 'players' && <PlayersDialog onClose={close} />}
      <LapseDialog />
      <ArrivalDialog />
    </div>
  );
}
