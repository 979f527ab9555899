import { useMemo, useState } from 'preact/hooks';
import { isPlainClick } from '@/browser/dom.ts';
import { sceneHref } from '@/lib/links.ts';
import { idsOf } from '@/rules/values.ts';
import { Button } from '@/ui/Button.tsx';
import { Paged } from './controls/Paged.tsx';
import { Choice } from '@/ui/Choice.tsx';
import { clockInWords, Pie } from '@/ui/Clock.tsx';
import type { Campaign } from '../model/campaign.ts';
import { clocksOf, kindOf, titleOf } from '../model/kinds.ts';
import type { Person } from '../cast/people.ts';
import { lastLines } from '../model/last-lines.ts';
import { byNpc, byStanding, isInPlay, type Row } from '../model/overview.ts';
import { PANES } from './panes.ts';
import { ImportBackup } from './Backup.tsx';
import { BackupReminder } from './BackupReminder.tsx';
import { openTracker, startTracker, writeOwn } from './state/taps.ts';
import { searchOf } from './state/place.ts';
import { recall, remember } from './state/session.ts';
import { Welcome, type ReadyScene } from './Welcome.tsx';
import './overview.css';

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
    const subtitle = kindOf(tracker).subtitle(tracker);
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

export const OwnScenes = () => (
  <section class="own-scenes" aria-label="Scenes">
    <a class="button" href={sceneHref()}>
      Ready scenes
    </a>
    <ImportBackup label="Open a scene file" />
    {idsOf(PANES).map((kind) => (
      <Button onClick={() => writeOwn(kind)}>
        Write your own <small>{kind === 'influence' ? 'influence attempt' : kind}</small>
      </Button>
    ))}
  </section>
);

export const Starters = () => (
  <div class="starters">
    {idsOf(PANES).map((kind) => (
      <span data-game={kind}>
        <Button kind="primary" onClick={() => startTracker(kind)}>
          {PANES[kind].newLabel}
        </Button>
      </span>
    ))}
  </div>
);

const GROUPINGS = { standing: 'By standing', npc: 'By NPC' };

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
  const [picked, setPicked] = useState<string>();
  const hasNpcs = rows.length > 0 && campaign.head.cast.some(({ role }) => role === 'npc');
  const grouping = hasNpcs && (picked ?? recall('grouping')) === 'npc' ? 'npc' : 'standing';

  function groupBy(id: string) {
    remember('grouping', id);
    setPicked(id);
  }

  return (
    <div class="overview stack">
      {hasNpcs && (
        <Choice
          name="grouping"
          legend="Group the list"
          options={idsOf(GROUPINGS)}
          value={grouping}
          labelOf={(id) => GROUPINGS[id]}
          onPick={groupBy}
        />
      )}
      {(grouping === 'npc' ? byNpc(rows, campaign) : byStanding(rows)).map(({ name, rows }) => (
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
      <OwnScenes />
      <BackupReminder />
    </div>
  );
}
