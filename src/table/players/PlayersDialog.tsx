import { useStore } from '@nanostores/preact';
import { useState } from 'preact/hooks';
import { TITLES } from 'virtual:titles';
import { ruleHref } from '@/lib/links.ts';
import type { RuleId } from '@/rules/ids.ts';
import { capitalise, isolated } from '@/rules/words.ts';
import { copy } from '@/share/copy.ts';
import { MAX_QR_LENGTH, QrCode } from '@/share/QrCode.tsx';
import { Button } from '@/ui/Button.tsx';
import type { Campaign } from '../model/campaign.ts';
import { kindOf, namerFor, titleOf } from '../model/kinds.ts';
import type { Tracker } from '../model/tracker.ts';
import type { PublicTracker } from '../tracker/public-tracker.ts';
import { Dialog } from '../ui/controls/Dialog.tsx';
import { Paged } from '../ui/controls/Paged.tsx';
import { Toggle } from '../ui/controls/Toggle.tsx';
import { isThisComputerOnly, useLink } from '../ui/controls/use-link.ts';
import { closeDialog } from '../ui/state/dialog.ts';
import { $aloneId, playersViewHref } from '../ui/state/players.ts';
import { sendMove } from '../ui/state/taps.ts';
import { KeepAwake } from './KeepAwake.tsx';
import { publicTrackers } from './public-trackers.ts';
import { PublicTrackerView } from './PublicTrackerView.tsx';
import { LONGEST_MESSAGE, recap } from './recap.ts';
import './players-dialog.css';

/** One tracker's ticks. Those of its people and clocks work before it is on show, so that one can be hidden first. */
function Switches({
  tracker,
  campaign,
  isAlone,
}: {
  tracker: Tracker;
  campaign: Campaign;
  isAlone: boolean;
}) {
  const { cast } = campaign.head;
  const kind = kindOf(tracker);
  const nameOf = namerFor(tracker, cast);
  const groups = {
    People: kind
      .seats(tracker)
      .flatMap(({ id, canBeSecret }) => (canBeSecret ? { id, name: capitalise(nameOf(id)) } : [])),
    Clocks: kind.clocks(tracker, cast),
  };

  function showAlone() {
    $aloneId.set(isAlone ? '' : tracker.id);
    if (!tracker.shown) sendMove(tracker, 'show', true);
  }

  return (
    <li>
      <Toggle checked={tracker.shown} onToggle={(shown) => sendMove(tracker, 'show', shown)}>
        <b class="clamp">
          <bdi>{titleOf(tracker, cast)}</bdi>
        </b>
        <small class="clamp">
          {[isolated(kind.subtitle(tracker)), kind.standing(tracker, campaign).standing]
            .filter(Boolean)
            .join(' · ')}
        </small>
      </Toggle>
      <Button kind={isAlone ? 'primary' : 'quiet'} onClick={showAlone}>
        {isAlone ? 'Show all again' : 'Show alone'}
      </Button>
      {Object.entries(groups).map(([group, things]) => (
        <div role="group" aria-label={group}>
          <small aria-hidden="true">{group}</small>
          {things.map(({ id, name }) => (
            <Toggle
              key={id}
              checked={!tracker.hidden.includes(id)}
              onToggle={(visible) => sendMove(tracker, 'reveal', { id, visible })}
            >
              {name}
            </Toggle>
          ))}
        </div>
      ))}
    </li>
  );
}

// The angle brackets stop Discord from unfurling every link.
const ruleLink = (id: string) => `[${TITLES[id as RuleId]}](<${location.origin}${ruleHref(id)}>)`;

function WaysOut({ views }: { views: PublicTracker[] }) {
  const [showsQr, setShowsQr] = useState(false);
  const link = useLink('table/players/', { cards: views });
  const [recapped = '', ...more] = recap(views, ruleLink);
  const isEmpty = !views.length;
  return (
    <>
      <div class="even-buttons">
        <a class="button primary" href={playersViewHref()} target="_blank">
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
        {isThisComputerOnly() && ' This site is served to this computer only, so links work nowhere else.'}
      </p>
      {showsQr &&
        !isEmpty &&
        link &&
        (link.length <= MAX_QR_LENGTH ? (
          <QrCode text={link} />
        ) : (
          <p role="status">This is too much for a QR code. Show fewer trackers, or copy the link.</p>
        ))}
    </>
  );
}

export function PlayersDialog({ campaign, openId }: { campaign: Campaign; openId: string | undefined }) {
  const aloneId = useStore($aloneId);
  const views = publicTrackers(campaign, aloneId);
  const trackers = campaign.trackers.filter(({ archived }) => !archived).reverse();
  // The open one leads, then any that were on show as this opened. Ticking one must not move it.
  const [leading] = useState(() => [openId, ...trackers.flatMap(({ id, shown }) => (shown ? id : []))]);
  const rank = ({ id }: Tracker) => (leading.includes(id) ? leading.indexOf(id) : leading.length);
  return (
    <Dialog title="Show players" onClose={closeDialog} isWide>
      <div class="show-players">
        <section>
          <h3 class="eyebrow">Tick what they may see</h3>
          <p class="hint">
            {trackers.length
              ? 'An unticked clock hides its numbers. An unticked person is secret, with their clocks, rolls and offers.'
              : 'Start a tracker, and it will be listed here.'}
          </p>
          <Paged
            class="reveals"
            label="Trackers"
            items={trackers.sort((a, b) => rank(a) - rank(b))}
            first={Math.max(leading.length, 12)}
          >
            {(tracker) => (
              <Switches
                key={tracker.id}
                tracker={tracker}
                campaign={campaign}
                isAlone={tracker.shown && tracker.id === aloneId}
              />
            )}
          </Paged>
        </section>
        <section class="stack" aria-labelledby="they-get">
          <h3 class="eyebrow" id="they-get">
            What they get
          </h3>
          <WaysOut views={views} />
          {views.map((view) => (
            <PublicTrackerView view={view} />
          ))}
          {!views.length && (
            <p class="public-tracker hint">Nothing yet. Notes, logs and hidden clocks never show.</p>
          )}
          <KeepAwake />
        </section>
      </div>
    </Dialog>
  );
}
