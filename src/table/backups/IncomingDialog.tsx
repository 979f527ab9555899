import { useEffect, useState } from 'preact/hooks';
import { quoted } from '@/lib/inputs/input.ts';
import { href } from '@/lib/links.ts';
import { Button } from '@/ui/Button.tsx';
import { nameIn } from '../cast/model/names.ts';
import { personWith } from '../cast/model/people.ts';
import { quotedName } from '../model/campaign.ts';
import {
  alreadyHere,
  eventsOnlyIn,
  received,
  wholeView,
  withArrivals,
  type SharedTracker,
} from '../model/shared-tracker.ts';
import { PublicTrackerView } from '../players/PublicTrackerView.tsx';
import type { Incoming } from '../storage/incoming.ts';
import { LINK_FRAGMENT } from '../storage/link-fragment.ts';
import { readFile, readLink } from '../storage/read-incoming.ts';
import type { PublicTracker } from '../tracker/public-tracker.ts';
import { Dialog } from '../controls/Dialog.tsx';
import { Unreadable } from '../controls/Unreadable.tsx';
import { hasOtherRules, TrackersOwnRules } from '../house-rules/HouseRulesNote.tsx';
import { inList } from './in-list.ts';
import { $campaign } from '../state/campaigns.ts';
import { dismissOffered, NOT_LOADED, type Offered, type Refusal } from '../state/incoming.ts';
import { chooseOnShow } from '../state/on-show.ts';
import { addTracker, openTracker } from '../state/taps.ts';
import { ImportPreview } from './ImportPreview.tsx';
import { count } from '@/rules/words.ts';
import '../controls/verdict.css';

/** Read-only links made by format 1 point at the table, so this redirects them to the players' page. */
function SnapshotPreview({ views, offered }: { views: PublicTracker[]; offered: Offered }) {
  const isLink = 'packed' in offered;
  useEffect(() => {
    if (isLink) location.replace(href('table/players/') + LINK_FRAGMENT + offered.packed);
  }, []);
  if (isLink) return null;
  return (
    <Dialog title="Shared with you" onClose={dismissOffered}>
      {views.map((view) => (
        <PublicTrackerView view={view} />
      ))}
      <p class="hint">This is a snapshot to read. It cannot be added to a table.</p>
    </Dialog>
  );
}

function TrackerPreview({ shared }: { shared: SharedTracker }) {
  const { head, trackers } = $campaign.get();

  const rules = { tracker: shared.tracker, houseRules: head.houseRules };
  const here = alreadyHere(shared.tracker, trackers);
  const name = quotedName(head);
  const changed = shared.cast.flatMap(({ id, name, notes }) => {
    const known = personWith(head.cast, id);
    return known && (known.name !== name || known.notes !== notes) ? nameIn(head.cast, id) : [];
  });

  const lost = here ? eventsOnlyIn(here, shared.tracker) : 0;

  function add(replaces?: string) {
    dismissOffered();
    // Replacing can rename people in other trackers that are on show, so the players' window is cleared first.
    if (replaces) chooseOnShow(null);
    const tracker = received(shared, $campaign.get().head.now);
    addTracker({
      label: replaces ? 'Replaced a scene' : 'Added a scene',
      tracker,
      people: shared.cast,
      replaces,
      updatesPeople: !!replaces,
    });
  }

  function openHere(id: string) {
    dismissOffered();
    openTracker(id);
  }

  return (
    <Dialog title="Shared with you" onClose={dismissOffered}>
      {here && (
        <div class="verdict board">
          <b>You already have this scene, in {name}.</b>{' '}
          {lost > 0 && (
            <b class="warning">
              Yours has {count(lost, 'event')} that this one lacks, which replacing it would lose.{' '}
            </b>
          )}
          {changed.length > 0 &&
            `Replacing it also gives ${inList(changed)} the names and notes that come with it. `}
          Undo takes a replacement back.
          <div class="buttons">
            <Button kind="primary" onClick={() => add(here.id)}>
              Replace the one I have
            </Button>
            <Button onClick={() => openHere(here.id)}>Open the one I have</Button>
          </div>
        </div>
      )}
      {hasOtherRules(rules) && (
        <div class="house-note">
          <TrackersOwnRules {...rules} />
        </div>
      )}
      <p class="hint">This scene comes with its people, notes and log. Adding it puts a copy in {name}.</p>
      <div class="buttons">
        <Button kind={here ? undefined : 'primary'} onClick={() => add()}>
          {here ? 'Add a second copy' : 'Add to my table'}
        </Button>
        <Button onClick={dismissOffered}>Cancel</Button>
      </div>
      <PublicTrackerView
        view={wholeView({ ...shared, cast: withArrivals(head.cast, shared.cast, !!here) })}
      />
    </Dialog>
  );
}

async function read(offered: Offered): Promise<Incoming | Refusal> {
  if ('problems' in offered) return offered;
  if ('copies' in offered) return { campaigns: offered.copies, losses: [] };
  const [reading, title] =
    'file' in offered
      ? [await readFile(offered.file), `${quoted(offered.file.name)} was not imported`]
      : [await readLink(offered.packed), 'This scene could not be opened'];
  return reading.ok ? reading.value : { title, problems: reading.problems };
}

export function IncomingDialog({ offered }: { offered: Offered }) {
  const [incoming, setIncoming] = useState<Incoming | Refusal>();
  useEffect(() => void read(offered).then(setIncoming), [offered]);
  if (!incoming) return null;
  if ('campaigns' in incoming) return <ImportPreview backup={incoming} isFromFile={!('copies' in offered)} />;
  if ('problems' in incoming) {
    return (
      <Dialog title={incoming.title} onClose={dismissOffered}>
        <Unreadable problems={incoming.problems} />
        <p>Nothing was changed.</p>
        {incoming.problems.includes(NOT_LOADED) && (
          <Button onClick={() => location.reload()}>Reload the page</Button>
        )}
      </Dialog>
    );
  }
  return 'cards' in incoming ? (
    <SnapshotPreview views={incoming.cards} offered={offered} />
  ) : (
    <TrackerPreview shared={incoming} />
  );
}
