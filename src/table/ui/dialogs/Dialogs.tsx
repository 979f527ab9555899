import { useStore } from '@nanostores/preact';
import { useLayoutEffect } from 'preact/hooks';
import { OnDemand } from '@/ui/OnDemand.tsx';
import { CastDialog } from './CastDialog.tsx';
import type { Campaign } from '../../model/campaign.ts';
import { clocksOf } from '../../model/kinds.ts';
import type { Tracker } from '../../model/tracker.ts';
import { PlayersDialog } from '../../players/PlayersDialog.tsx';
import { $longExport } from '../state/backups.ts';
import { $dialog, $pendingTime, closeDialog, type OpenDialog } from '../state/dialog.ts';
import { $offered } from '../state/incoming.ts';
import { CampaignDialog } from './CampaignDialog.tsx';
import { ClockDialog } from './ClockDialog.tsx';
import { HomeScreenDialog } from './HomeScreenDialog.tsx';
import { LapseDialog } from './LapseDialog.tsx';
import { LongExportDialog } from './LongExportDialog.tsx';
import { LongTurnDialog } from './LongTurnDialog.tsx';
import { MoreDialog } from './MoreDialog.tsx';
import { SendTrackerDialog } from './SendTrackerDialog.tsx';
import { SkipDialog } from './SkipDialog.tsx';
import './dialogs.css';

interface DialogProps {
  campaign: Campaign;
  /** The one that is open. */
  tracker: Tracker | undefined;
}

/** Importing is rare. */
const loadIncoming = () => import('./IncomingDialog.tsx');
const loadShareScene = () => import('./ShareSceneDialog.tsx');

/** The dialog to show, or nothing if another tab has removed its tracker or clock. */
function contentOf(dialog: OpenDialog, { campaign, tracker }: DialogProps) {
  switch (dialog.name) {
    case 'campaigns':
      return <CampaignDialog key={campaign.head.id} campaign={campaign} />;
    case 'cast':
      return <CastDialog campaign={campaign} />;
    case 'players':
      return <PlayersDialog campaign={campaign} openId={tracker?.id} />;
    case 'skip':
      return <SkipDialog now={campaign.head.now} />;
    case 'home-screen':
      return <HomeScreenDialog />;
    case 'more':
      return tracker && <MoreDialog tracker={tracker} campaign={campaign} />;
    case 'long-turn':
      return <LongTurnDialog messages={dialog.messages} />;
    case 'move':
      return tracker && <SendTrackerDialog tracker={tracker} head={campaign.head} />;
    case 'share-scene':
      return (
        tracker && (
          <OnDemand load={loadShareScene}>
            {({ ShareSceneDialog }) => <ShareSceneDialog tracker={tracker} cast={campaign.head.cast} />}
          </OnDemand>
        )
      );
    case 'clock':
      return (
        tracker &&
        'scene' in tracker &&
        clocksOf(tracker).some(({ id }) => id === dialog.clockId) && (
          <ClockDialog tracker={tracker} cast={campaign.head.cast} id={dialog.clockId} />
        )
      );
  }
}

export function Dialogs(props: DialogProps) {
  const [dialog, time, offered] = [useStore($dialog), useStore($pendingTime), useStore($offered)];
  const longExport = useStore($longExport);
  const content = dialog && contentOf(dialog, props);
  useLayoutEffect(() => {
    if (dialog && !content) closeDialog();
  });
  return (
    <div class="dialogs">
      {content}
      {time && <LapseDialog campaign={props.campaign} time={time} />}
      {longExport && <LongExportDialog {...longExport} />}
      {offered && (
        <OnDemand load={loadIncoming}>
          {({ IncomingDialog }) => <IncomingDialog offered={offered} />}
        </OnDemand>
      )}
    </div>
  );
}
