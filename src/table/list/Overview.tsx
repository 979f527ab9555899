import { useMemo } from 'preact/hooks';
import { isPlainClick } from '@/browser/dom.ts';
import { sceneHref } from '@/lib/links.ts';
import { idsOf } from '@/rules/values.ts';
import { Button } from '@/ui/Button.tsx';
import { Paged } from '../controls/Paged.tsx';
import { clockInWords, Pie } from '@/ui/Clock.tsx';
import type { Campaign } from '../model/campaign.ts';
import { clocksOf, titleOf } from '../model/kinds.ts';
import type { Person } from '../cast/model/people.ts';
import { lastLines } from '../model/last-lines.ts';
import { byStanding, isInPlay, type Row } from '../model/overview.ts';
import { SCREENS } from '../screens/kinds.ts';
import { BackupReminder } from '../backups/BackupReminder.tsx';
import { openTracker, startTracker } from '../state/taps.ts';
import { searchOf } from '../state/place.ts';
import { Welcome, type ReadyScene } from './Welcome.tsx';
import './overview.css';
import '../controls/row.css';

function TrackerRow({
  tracker,
  lead,
  standing,
  warning,
  group,
  cast,
  title,
  campaignId,
  isOpen,
}: Row & { title: string; campaignId: string; isOpen: boolean; cast: Person[] }) {
  function open(event: MouseEvent) {
    if (!isPlainClick(event)) return;
    event.preventDefault();
    openTracker(tracker.id);
  }
  // Preact skips a row whose element is unchanged, which keeps a long list quick.
  return useMemo(() => {
    const [first] = clocksOf(tracker);
    const subtitle = tracker.scene.stakes;
    const [last] = isInPlay({ group }) ? lastLines(tracker, cast, 1) : [];
    return (
      <li data-game={tracker.kind} data-role={first?.role}>
        <a
          class="row"
          href={searchOf({ campaign: campaignId, tracker: tracker.id })}
          data-tracker={tracker.id}
          aria-current={isOpen || undefined}
          onClick={open}
        >
          {first && <Pie {...first} />}
          <span>
            <b class="clamp">
              <bdi>{title}</bdi>
            </b>{' '}
            {subtitle && (
              <small class="clamp">
                <bdi>{subtitle}</bdi>
              </small>
            )}{' '}
            <small>
              {first && `${lead} ${clockInWords(first).toLowerCase()} · `}
              {standing}
            </small>{' '}
            {last && <small class="clamp last-line narrow-only">{last}</small>}{' '}
            {warning && <small class="warning">{warning}</small>}
          </span>
        </a>
      </li>
    );
  }, [tracker, cast, title, standing, warning, campaignId, isOpen]);
}

export const Starters = () => (
  <div class="starters">
    {idsOf(SCREENS).map((kind) => (
      <span data-game={kind}>
        <Button kind="primary" onClick={() => startTracker(kind)}>
          {SCREENS[kind].newLabel}
        </Button>
      </span>
    ))}
    <a class="button" href={sceneHref()}>
      Ready scenes
    </a>
  </div>
);

/** How many rows of a group show before "Show more". */
const FIRST_ROWS = new Map([
  ['Archived', 0],
  ['Finished', 5],
]);

interface Props {
  campaign: Campaign;
  rows: Row[];
  openId: string | undefined;
  readyScenes: ReadyScene[];
}

export function Overview({ campaign, rows, openId, readyScenes }: Props) {
  return (
    <div class="overview stack">
      {byStanding(rows).map(({ name, rows }) => (
        <section key={name}>
          <h2 class="eyebrow">
            <bdi>{name}</bdi> · {rows.length}
          </h2>
          <Paged class="rows" label={name} items={rows} first={FIRST_ROWS.get(name) ?? 25}>
            {(row) => (
              <TrackerRow
                key={row.tracker.id}
                {...row}
                title={titleOf(row.tracker, campaign.head.cast)}
                cast={campaign.head.cast}
                campaignId={campaign.head.id}
                isOpen={row.tracker.id === openId}
              />
            )}
          </Paged>
        </section>
      ))}
      {!campaign.trackers.length && (
        <div class="narrow-only">
          <Welcome scenes={readyScenes} />
        </div>
      )}
      <BackupReminder />
    </div>
  );
}
