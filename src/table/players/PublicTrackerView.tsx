import { rulesHref } from '@/house-rules/rules-link.ts';
import { capitalise } from '@/rules/words.ts';
import { storyIn, targetsInWords, type PublicTracker } from '../tracker/public-tracker.ts';
import { RoleClock } from '@/ui/RoleClock.tsx';
import './public-tracker.css';

export const PublicTrackerView = ({
  view,
  view: { game, title, stakes, detail, status, round, clocks, houseRules },
}: {
  view: PublicTracker;
}) => (
  <div class="public-tracker" data-game={game}>
    <p class="eyebrow">
      {capitalise(game)}
      {round && ` · Round ${round.number}`}
    </p>
    <h2>
      <bdi>{title}</bdi>
    </h2>
    {targetsInWords(view) && <p class="stakes">{targetsInWords(view)}</p>}
    {stakes && (
      <p class="stakes">
        The Party wants: <bdi>{stakes}</bdi>
      </p>
    )}
    {detail && <p dir="auto">{detail}</p>}
    <div class="clocks">
      {clocks.map((face) => (
        <RoleClock {...face} />
      ))}
    </div>
    {status && <p class="standing">{status}</p>}
    <ol class="public-story" aria-label="The story so far">
      {storyIn(view).map(({ text, isTold, day }) => (
        <li class={isTold ? 'told' : undefined} dir={isTold ? 'auto' : undefined}>
          {day !== undefined && <small>Day {day} </small>}
          {text}
        </li>
      ))}
    </ol>
    {round && (
      <ul class="party" aria-label="Who has acted">
        {round.pcs.map(({ name, acted }) => (
          <li class={acted ? 'acted' : undefined}>
            <bdi>{name}</bdi>
            {acted && ' ✓ acted'}
          </li>
        ))}
      </ul>
    )}
    {Object.keys(houseRules).length > 0 && (
      <a class="ruling-link" href={rulesHref(houseRules)} target="_blank">
        House rules apply
      </a>
    )}
  </div>
);
