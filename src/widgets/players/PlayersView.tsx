import { useStore } from '@nanostores/preact';
import { href } from '@/links.ts';
import { $cards } from '@/stores/players-view.ts';
import { KeepAwake } from './KeepAwake.tsx';
import { PlayerCard } from './PlayerCard.tsx';

export function PlayersView() {
  const cards = useStore($cards);
  return (
    <>
      <div class="stage" aria-live="polite">
        {cards?.map((card) => (
          <PlayerCard card={card} />
        ))}
        {!cards?.length && (
          <div class="waiting">
            <h2>{cards ? 'Nothing is revealed yet' : 'Waiting for the table'}</h2>
            <p>
              This window shows what the GM reveals at{' '}
              <a href={href('table/')} target="_blank">
                the table
              </a>
              . It works in the same browser as the table, not on the players’ phones.
            </p>
          </div>
        )}
      </div>
      <KeepAwake />
    </>
  );
}
