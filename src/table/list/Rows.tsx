import { useMemo, useState } from 'preact/hooks';
import { isPlainClick } from '@/browser/dom.ts';
import { clockInWords, Pie } from '@/ui/Clock.tsx';
import { Paged } from '../controls/Paged.tsx';
import type { PaneProps } from '../controls/screens.ts';
import type { Campaign } from '../model/campaign.ts';
import { clocksOf, titleOf, type Tracker } from '../model/kinds.ts';
import { groupsOf, nextIn } from '../model/rows.ts';
import { searchOf } from '../state/place.ts';
import { openTracker } from '../state/taps.ts';
import '../controls/row.css';

/** The Party's own clock, or else the first. */
function leadingClock(tracker: Tracker) {
  const clocks = clocksOf(tracker);
  return clocks.find(({ role }) => role === 'persuasion') ?? clocks[0];
}

function Row({ tracker, campaign, isOpen }: PaneProps & { isOpen: boolean }) {
  const { id, cast } = campaign.head;
  const { words, isWarning } = nextIn(tracker, campaign);
  function open(event: MouseEvent) {
    if (!isPlainClick(event)) return;
    event.preventDefault();
    openTracker(tracker.id);
  }
  // Preact skips a row whose element is unchanged, which keeps a long list quick.
  return useMemo(() => {
    const clock = leadingClock(tracker);
    const { stakes } = tracker.scene;
    return (
      <li data-game={tracker.kind}>
        <a
          class="row"
          href={searchOf({ campaign: id, tracker: tracker.id })}
          data-tracker={tracker.id}
          aria-current={isOpen || undefined}
          onClick={open}
        >
          <span class="words">
            <b class="clamp">
              <bdi>{titleOf(tracker, cast)}</bdi>
            </b>{' '}
            {stakes && (
              <small class="clamp">
                <bdi>{stakes}</bdi>
              </small>
            )}{' '}
            <small class={isWarning ? 'next warning' : 'next'}>{words}</small>
          </span>{' '}
          {clock && (
            <span class="reading" data-role={clock.role}>
              <Pie {...clock} />
              <span class="unseen">{clock.name} </span>
              <span class={clock.clock.size ? undefined : 'unseen'}>{clockInWords(clock)}</span>
            </span>
          )}
        </a>
      </li>
    );
  }, [tracker, cast, words, isWarning, id, isOpen]);
}

/** A dozen fill a laptop's screen. */
const FIRST_ROWS = 12;

interface Props {
  campaign: Campaign;
  openId: string | undefined;
}

function Group({ name, trackers, campaign, openId }: Props & { name: string; trackers: Tracker[] }) {
  const [isUnfolded, setUnfolded] = useState(false);
  const rows = (
    <Paged class="rows" label={name} items={trackers} first={FIRST_ROWS}>
      {(tracker) => (
        <Row key={tracker.id} tracker={tracker} campaign={campaign} isOpen={tracker.id === openId} />
      )}
    </Paged>
  );
  return name === 'Finished' || name === 'Archived' ? (
    <details onToggle={({ currentTarget }) => setUnfolded(currentTarget.open)}>
      <summary class="eyebrow">
        {name} · {trackers.length}
      </summary>
      {isUnfolded && rows}
    </details>
  ) : (
    <section>
      <h2 class="eyebrow">{name}</h2>
      {rows}
    </section>
  );
}

export const Rows = (props: Props) => (
  <div class="overview">
    {groupsOf(props.campaign).map((group) => (
      <Group key={group.name} {...group} {...props} />
    ))}
  </div>
);
