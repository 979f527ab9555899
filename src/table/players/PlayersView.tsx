import { useStore } from '@nanostores/preact';
import type { ComponentChildren } from 'preact';
import { href } from '@/lib/links.ts';
import type { Result } from '@/lib/result.ts';
import { useAfterHydration } from '@/ui/use-after-hydration.ts';
import { useTranslationGuard } from '@/ui/use-translation-guard.ts';
import type { PublicTracker } from '../tracker/public-tracker.ts';
import { Unreadable } from '../controls/Unreadable.tsx';
import { formatRealTime } from '../controls/real-time.ts';
import type { PlayersParcel } from '../storage/players-link.ts';
import { $views } from './players-view.ts';
import { $snapshot } from './snapshot.ts';
import { KeepAwake } from './KeepAwake.tsx';
import { PublicTrackerView } from './PublicTrackerView.tsx';
import { useFit } from './use-fit.ts';
import './players.css';

/** `children` stand in when there are no views. */
function Stage({ views, children }: { views: PublicTracker[]; children: ComponentChildren }) {
  const stage = useTranslationGuard();
  useFit(stage);
  return (
    <div ref={stage} class="stage" aria-live="polite">
      {views.map((view) => (
        <PublicTrackerView view={view} />
      ))}
      {!views.length && <div class="waiting">{children}</div>}
    </div>
  );
}

function Live() {
  const views = useStore($views);
  return (
    <>
      <Stage views={views ?? []}>
        <h2>{views ? 'Nothing is revealed yet' : 'Waiting for the table'}</h2>
        <p>
          This window shows what the GM reveals at{' '}
          <a href={href('table/')} target="_blank">
            the table
          </a>
          . It works in the same browser as the table, not on the players’ phones.
        </p>
      </Stage>
      <KeepAwake />
    </>
  );
}

function Snapshot({ reading }: { reading?: Result<PlayersParcel> }) {
  const { cards: views = [], madeAt = undefined } = reading?.ok ? reading.value : {};
  return (
    <>
      {reading?.ok && (
        <p class="hint">
          How things stood {madeAt ? `on ${formatRealTime(madeAt)}` : 'when your GM made this link'}. It does
          not follow play.
        </p>
      )}
      <Stage views={views}>
        {reading?.ok === false && (
          <>
            <h2>These clocks could not be shown</h2>
            <Unreadable problems={reading.problems} />
          </>
        )}
      </Stage>
    </>
  );
}

export function PlayersView() {
  const snapshot = useAfterHydration($snapshot, undefined);
  if (snapshot === undefined) return null;
  return snapshot ? <Snapshot {...snapshot} /> : <Live />;
}
