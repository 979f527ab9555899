import { useStore } from '@nanostores/preact';
import { useState } from 'preact/hooks';
import { TITLES } from 'virtual:titles';
import { href, ruleHref } from '@/lib/links.ts';
import type { RuleId } from '@/rules/ids.ts';
import { isolated } from '@/rules/words.ts';
import { LONGEST_MESSAGE } from '@/share/chat.ts';
import { copy } from '@/share/copy.ts';
import { MAX_QR_LENGTH, QrCode } from '@/share/QrCode.tsx';
import { Button } from '@/ui/Button.tsx';
import type { Campaign } from '../model/campaign.ts';
import { titleOf, type Tracker } from '../model/kinds.ts';
import { standingOf } from '../model/endings.ts';
import { hideablesOf } from '../model/visibility.ts';
import { writeSave } from '../storage/envelope.ts';
import { LINK_FRAGMENT } from '../storage/link-fragment.ts';
import type { PublicTracker } from '../tracker/public-tracker.ts';
import { Dialog } from '../controls/Dialog.tsx';
import { Paged } from '../controls/Paged.tsx';
import { Toggle } from '../controls/Toggle.tsx';
import { isThisComputerOnly, useLink } from '../controls/use-link.ts';
import { closeDialog } from '../state/dialog.ts';
import { $onShow, chooseOnShow } from '../state/on-show.ts';
import { sendMove } from '../state/taps.ts';
import { KeepAwake } from './KeepAwake.tsx';
import { publicTrackers } from './public-trackers.ts';
import { PublicTrackerView } from './PublicTrackerView.tsx';
import { recap } from './recap.ts';
import { VISIBILITY_HINT, VisibilityControl } from '../controls/VisibilityControl.tsx';
import './players-dialog.css';

interface SwitchesProps {
  tracker: Tracker;
  campaign: Campaign;
  /** The window waits while other trackers are ticked, so ticking this one must not show them all. */
  isHeldBack: boolean;
}

/** One tracker's controls. Those of its people and clocks work before it is on show, so that one can be hidden first. */
function Switches({ tracker, campaign, isHeldBack }: SwitchesProps) {
  const { cast } = campaign.head;

  function tick(shown: boolean) {
    sendMove(tracker, 'show', shown);
    if (shown && !isHeldBack) chooseOnShow(campaign.head.id);
  }

  return (
    <li>
      <Toggle checked={tracker.shown} onToggle={tick}>
        <b class="clamp">
          <bdi>{titleOf(tracker, cast)}</bdi>
        </b>
        <small class="clamp">
          <b class={tracker.shown ? undefined : 'warning'}>
            {tracker.shown ? 'On show.' : 'Not on show: tick it.'}
          </b>{' '}
          {[isolated(tracker.scene.stakes), standingOf(tracker, campaign).standing]
            .filter(Boolean)
            .join(' · ')}
        </small>
      </Toggle>
      {hideablesOf(tracker).map((hideable) => (
        <VisibilityControl key={hideable.id} tracker={tracker} cast={cast} hideable={hideable} />
      ))}
    </li>
  );
}

// The angle brackets stop Discord from unfurling every link.
const ruleLink = (id: string) => `[${TITLES[id as RuleId]}](<${location.origin}${ruleHref(id)}>)`;

function WaysOut({ views, campaignId }: { views: PublicTracker[]; campaignId: string }) {
  const [showsQr, setShowsQr] = useState(false);
  const link = useLink(`table/players/${LINK_FRAGMENT}`, writeSave('parcel', { cards: views }));
  const [recapped = '', ...more] = recap(views, ruleLink);
  const isEmpty = !views.length;
  return (
    <>
      <div class="even-buttons">
        <a
          class="button primary"
          href={href('table/players/')}
          target="_blank"
          onClick={() => chooseOnShow(campaignId)}
        >
          Open the players’ view
        </a>
        <Button off={isEmpty} onClick={() => copy(recapped, more.length ? 'Part 1' : 'Recap')}>
          Copy recap{more.length > 0 && `, part 1 of ${more.length + 1}`}
        </Button>
        <Button off={isEmpty || !link} onClick={() => copy(link ?? '', 'Link')}>
          Copy link
        </Button>
        <Button off={isEmpty} aria-expanded={showsQr} onClick={() => setShowsQr(!showsQr)}>
          QR code
        </Button>
        {more.map((message, index) => (
          <Button onClick={() => copy(message, `Part ${index + 2}`)}>Copy part {index + 2}</Button>
        ))}
      </div>
      <p class="hint">
        The view is a second window of this browser, and follows play. A link or a recap is a snapshot.
        {more.length > 0 &&
          ` The recap is in parts, to fit Discord’s ${LONGEST_MESSAGE.toLocaleString('en-GB')} characters.`}
        {link === null && ' This is too much for a link.'}
        {link &&
          link.length > LONGEST_MESSAGE &&
          ' The link is too long for a chat message, so send the recap.'}
        {isThisComputerOnly() && ' This site is served to this computer only, so links work nowhere else.'}
      </p>
      {showsQr &&
        !isEmpty &&
        link &&
        (link.length <= MAX_QR_LENGTH ? (
          <QrCode text={link} />
        ) : (
          <p role="status">This is too much for a QR code. Show fewer scenes, or copy the link.</p>
        ))}
    </>
  );
}

export function PlayersDialog({ campaign, openId }: { campaign: Campaign; openId: string | undefined }) {
  const onShow = useStore($onShow);
  const isOnWindow = onShow === campaign.head.id;
  const views = publicTrackers(campaign);
  const isHeldBack = !isOnWindow && views.length > 0;
  const trackers = campaign.trackers.filter(({ archived }) => !archived).reverse();
  // The open one leads, then any that were on show as this opened. Ticking one must not move it.
  const [leading] = useState(() => [openId, ...trackers.flatMap(({ id, shown }) => (shown ? id : []))]);
  const rank = ({ id }: Tracker) => (leading.includes(id) ? leading.indexOf(id) : leading.length);
  return (
    <Dialog title="Show players" onClose={closeDialog} isWide>
      {isHeldBack && (
        <div class="alert mild">
          <p role="status">
            <b>The players’ window {onShow ? 'has another campaign on it' : 'is waiting for you'}.</b> Check
            what they would get, and then show it.
          </p>
          <Button kind="primary" onClick={() => chooseOnShow(campaign.head.id)}>
            Show these on the window
          </Button>
        </div>
      )}
      <div class="show-players">
        <section>
          <h3 class="eyebrow">Tick what they may see</h3>
          <p class="hint">
            {trackers.length ? VISIBILITY_HINT : 'Start a scene, and it will be listed here.'}
          </p>
          <Paged
            class="reveals"
            label="Scenes"
            items={trackers.sort((a, b) => rank(a) - rank(b))}
            first={Math.max(leading.length, 12)}
          >
            {(tracker) => (
              <Switches key={tracker.id} tracker={tracker} campaign={campaign} isHeldBack={isHeldBack} />
            )}
          </Paged>
        </section>
        <section class="stack" aria-labelledby="they-get">
          <h3 class="eyebrow" id="they-get">
            What they get
          </h3>
          <WaysOut views={views} campaignId={campaign.head.id} />
          {views.map((view) => (
            <PublicTrackerView view={view} />
          ))}
          {!views.length && (
            <p class="public-tracker hint">
              Nothing until you tick a scene. Notes, untold cues and hidden clocks never show.
            </p>
          )}
          <KeepAwake />
        </section>
      </div>
    </Dialog>
  );
}
