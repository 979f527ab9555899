// The dialogs that the GM opens. No roll needs one, so they load after the first tap.
import { useLayoutEffect } from 'preact/hooks';
import { OnDemand } from '@/ui/OnDemand.tsx';
import type { Campaign } from '../model/campaign.ts';
import { clocksOf, type Tracker } from '../model/kinds.ts';
import { PlayersDialog } from '../players/PlayersDialog.tsx';
import { closeDialog, type OpenDialog } from '../state/dialog.ts';
import { CampaignDialog } from '../campaigns/CampaignDialog.tsx';
import { CastDialog } from '../cast/CastDialog.tsx';
import { EndDialog } from '../play/EndDialog.tsx';
import { screensOf } from '../screens/kinds.ts';
import { HomeScreenDialog } from '../backups/HomeScreenDialog.tsx';
import { Dialog } from '../controls/Dialog.tsx';
import { Parts } from '../controls/Parts.tsx';
import { BesideTheBook } from '../house-rules/CampaignRules.tsx';
import { MoreDialog } from '../play/MoreDialog.tsx';
import { SkipDialog } from '../time/SkipDialog.tsx';

export { LapseDialog } from '../time/LapseDialog.tsx';

export interface DialogProps {
  campaign: Campaign;
  /** The tracker that is open, if any. */
  tracker: Tracker | undefined;
}

const loadShareScene = () => import('../scene/ShareSceneDialog.tsx');

/** The dialog to show, or nothing if another tab has removed its tracker or clock. */
function contentOf(dialog: OpenDialog, { campaign, tracker }: DialogProps) {
  switch (dialog.name) {
    case 'campaigns':
      return <CampaignDialog key={campaign.head.id} campaign={campaign} />;
    case 'house-rules':
      return (
        <Dialog title="House rules" onClose={closeDialog}>
          <BesideTheBook rules={campaign.head} />
        </Dialog>
      );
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
    case 'end':
      return tracker && <EndDialog tracker={tracker} />;
    case 'long-turn':
      return (
        <Dialog title="A long turn" onClose={closeDialog}>
          <Parts {...dialog} />
        </Dialog>
      );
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
        clocksOf(tracker).some(({ id }) => id === dialog.clockId) && (
          <OnDemand load={screensOf(tracker).loadSceneParts}>
            {({ ClockDialog }) => (
              <ClockDialog tracker={tracker} campaign={campaign} clockId={dialog.clockId} />
            )}
          </OnDemand>
        )
      );
  }
}

export function ChosenDialog({ dialog, ...props }: DialogProps & { dialog: OpenDialog }) {
  const content = contentOf(dialog, props);
  useLayoutEffect(() => {
    if (!content) closeDialog();
  });
  return <>{content}</>;
}
