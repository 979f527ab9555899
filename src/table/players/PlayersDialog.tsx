import { useStore } from '@nanostores/preact';
import { useMemo, useState } from 'preact/hooks';
import { TITLES } from 'virtual:titles';
import { href, ruleHref } from '@/lib/links.ts';
import type { RuleId } from '@/rules/ids.ts';
import { LONGEST_MESSAGE } from '@/share/chat.ts';
import { copy } from '@/share/copy.ts';
import { MAX_QR_LENGTH, QrCode } from '@/share/QrCode.tsx';
import { Button } from '@/ui/Button.tsx';
import type { Campaign } from '../model/campaign.ts';
import { distinctTitle, type Tracker } from '../model/kinds.ts';
import { hideablesOf } from '../model/visibility.ts';
import { writeSave } from '../storage/envelope.ts';
import { LINK_FRAGMENT } from '../storage/link-fragment.ts';
import type { PublicTracker } from '../tracker/public-tracker.ts';
import { Dialog } from '../controls/Dialog.tsx';
import { Paged } from '../controls/Paged.tsx';
import { Parts } from '../controls/Parts.tsx';
import type { PaneProps } from '../controls/screens.ts';
import { visibilityOf } from '../tracker/hiding.ts';
import { Toggle } from '../controls/Toggle.tsx';
import { isThisComputerOnly, useLink } from '../controls/use-link.ts';
import { closeDialog } from '../state/dialog.ts';
import { $onShow, chooseOnShow } from '../state/on-show.ts';
import { sendMove } from '../state/taps.ts';
import { KeepAwake } from './KeepAwake.tsx';
import { publicTrackers } from './public-trackers.ts';
import { PublicTrackerView } from './PublicTrackerView.tsx';
import { recap } from './recap.ts';
import { nameOfHideable, VISIBILITY_HINT, VisibilityControl } from '../controls/VisibilityControl.tsx';
import './players-dialog.css';

/** What is kept from the players in one tracker, in a few words. */
function hidingInWords(tracker: Tracker, { head: { cast } }: Campaign) {
  const said = hideablesOf(tracker).flatMap((hideable) => {
    const [name, visibility] = [
      nameOfHideable(tracker, cast, hideable),
      visibilityOf(tracker, hideable.subject),
    ];
    if (visibility === 'secret') return `${name} is secret`;
    return visibility === 'numbers-hidden' && hideable.clocks.length ? `${name}: numbers hidden` : [];
  });
  return said.join(' · ') || 'Nothing is hidden';
}

/** One tracker's checkbox and visibility controls. The GM can hide things before putting the tracker on show. */
function Ticked({ tracker, campaign, onTick }: PaneProps & { onTick: (shown: boolean) => void }) {
  return (
    <li>
      <Toggle checked={tracker.shown} onToggle={onTick}>
        <b class="clamp">{distinctTitle(tracker, campaign)}</b>
      </Toggle>
      <details>
        <summary>
          {hidingInWords(tracker, campaign)} · <span>Change</span>
        </summary>
        {hideablesOf(tracker).map((hideable) => (
          <VisibilityControl
            key={hideable.id}
            tracker={tracker}
            cast={campaign.head.cast}
            hideable={hideable}
          />
        ))}
        <p class="hint">{VISIBILITY_HINT}</p>
      </details>
    </li>
  );
}

// The angle brackets stop Discord from unfurling every link.
const ruleLink = (id: string) => `[${TITLES[id as RuleId]}](<${location.origin}${ruleHref(id)}>)`;

function adviceOn(link: string | null | undefined) {
  if (link === null) return 'This is too much for a link.';
  if (isThisComputerOnly()) return 'This site is served to this computer only, so links work nowhere else.';
  return link && link.length > LONGEST_MESSAGE
    ? 'The link is too long for a chat message, so send the recap.'
    : '';
}

function WaysOut({ views, campaignId }: { views: PublicTracker[]; campaignId: string }) {
  const [opened, setOpened] = useState<'qr' | 'recap'>();
  const parcel = useMemo(
    () => writeSave('parcel', { cards: views, madeAt: Date.now() }),
    [JSON.stringify(views)],
  );
  const link = useLink(`table/players/${LINK_FRAGMENT}`, parcel);
  const messages = recap(views, ruleLink);
  const isEmpty = !views.length;
  return (
    <>
      <div class="even-buttons">
        <Button kind="primary" off={isEmpty || !link} onClick={() => copy(link ?? '', 'Link')}>
          Copy link
        </Button>
        <Button
          off={isEmpty}
          aria-expanded={opened === 'qr'}
          onClick={() => setOpened(opened === 'qr' ? undefined : 'qr')}
        >
          QR code
        </Button>
        <a
          class="button"
          href={href('table/players/')}
          target="_blank"
          onClick={() => chooseOnShow(campaignId)}
        >
          Open the players’ view
        </a>
        <Button
          off={isEmpty}
          onClick={() => (messages.length > 1 ? setOpened('recap') : copy(messages.join(), 'Recap'))}
        >
          Copy recap
        </Button>
      </div>
      <p class="hint">
        {isEmpty && <b>First tick a scene below. </b>}A link or a recap shows how things stand now. The view
        is a second window that follows your taps. {adviceOn(link)}
      </p>
      {opened === 'recap' && messages.length > 1 && <Parts key={parcel} messages={messages} />}
      {opened === 'qr' &&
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
  const views = publicTrackers(campaign);
  // Some trackers are ticked, but the window is not showing this campaign. Ticking another must not reveal them all.
  const isHeldBack = onShow !== campaign.head.id && views.length > 0;
  const trackers = campaign.trackers.filter(({ archived }) => !archived).reverse();
  // The open tracker comes first, then those on show. The order is fixed as the dialog opens, so ticking moves no row.
  const [leading] = useState(() => [openId, ...trackers.flatMap(({ id, shown }) => (shown ? id : []))]);
  const rank = ({ id }: Tracker) => (leading.includes(id) ? leading.indexOf(id) : leading.length);

  function tick(tracker: Tracker, shown: boolean) {
    sendMove(tracker, 'show', shown);
    if (shown && !isHeldBack) chooseOnShow(campaign.head.id);
  }

  return (
    <Dialog title="Show players" onClose={closeDialog}>
      <WaysOut views={views} campaignId={campaign.head.id} />
      {isHeldBack && (
        <div class="alert mild">
          <p role="status">
            <b>
              The players’ window {onShow ? 'has another campaign on it' : 'shows nothing until you allow it'}
              .
            </b>{' '}
            Check what they would get, and then show it.
          </p>
          <Button onClick={() => chooseOnShow(campaign.head.id)}>Show these on the window</Button>
        </div>
      )}
      <section>
        <h3 class="eyebrow">
          {trackers.length ? 'Tick what they may see' : 'Start a scene, and it will be listed here'}
        </h3>
        <Paged
          class="reveals"
          label="Scenes"
          items={trackers.sort((a, b) => rank(a) - rank(b))}
          first={Math.max(leading.length, 12)}
        >
          {(tracker) => (
            <Ticked
              key={tracker.id}
              tracker={tracker}
              campaign={campaign}
              onTick={(shown) => tick(tracker, shown)}
            />
          )}
        </Paged>
      </section>
      <details class="preview">
        <summary class="eyebrow">Preview</summary>
        <div class="stack">
          {views.map((view) => (
            <PublicTrackerView view={view} />
          ))}
          <p class="hint">
            They get only what is ticked, and never your notes, untold lines or hidden clocks.
          </p>
        </div>
      </details>
      <KeepAwake />
    </Dialog>
  );
}
