// What a GM who comes back sees beside the list, in place of the welcome.
import { RoleClock } from '@/ui/RoleClock.tsx';
import { Button } from '@/ui/Button.tsx';
import type { Campaign } from '../model/campaign.ts';
import { clocksOf, titleOf } from '../model/kinds.ts';
import { lastLines } from '../model/last-lines.ts';
import { isInPlay, type Row } from '../model/overview.ts';
import { openTracker } from '../state/taps.ts';

const MOST_TRACKERS = 6;
const LINES = 3;

export function WhereThingsStand({ campaign: { head }, rows }: { campaign: Campaign; rows: Row[] }) {
  const lastPlayed = ({ tracker }: Row) => tracker.log.at(-1)?.playedAt ?? 0;
  const open = rows
    .filter((row) => isInPlay(row) || row.group === 'Prepared')
    .sort((a, b) => lastPlayed(b) - lastPlayed(a))
    .slice(0, MOST_TRACKERS);
  return (
    <section class="where-things-stand">
      <h2>Where things stand</h2>
      {!open.length && (
        <p class="hint">Nothing is open. Start something new, or run a finished scene again.</p>
      )}
      {open.map(({ tracker, standing, lapse }) => (
        <article key={tracker.id} class="board" data-game={tracker.kind}>
          <h3>
            <bdi>{titleOf(tracker, head.cast)}</bdi>
          </h3>
          <p>
            <b>{standing}.</b> {lapse && `${lapse.words}.`}
          </p>
          <div class="clocks">
            {clocksOf(tracker, head.cast).map((face) => (
              <RoleClock {...face} />
            ))}
          </div>
          {lastLines(tracker, head.cast, LINES).map((line) => (
            <p class="hint clamp">{line}</p>
          ))}
          <Button onClick={() => openTracker(tracker.id)}>Continue</Button>
        </article>
      ))}
    </section>
  );
}
