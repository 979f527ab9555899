import { rulesHref } from '@/house-rules/rules-link.ts';
import { houseQuery } from '@/lib/inputs/house-rules.ts';
import { howToPlayHref, withQuery } from '@/lib/links.ts';
import { capitalise } from '@/rules/words.ts';
import { storyIn, targetsInWords, turnsInWords, type PublicTracker } from '../tracker/public-tracker.ts';
import { RoleClock } from '@/ui/RoleClock.tsx';
import { pressOnLink } from './press-on-link.ts';
import './public-tracker.css';

const PressOnLink = ({ to }: { to: string | null }) =>
  to ? (
    <a href={to} target="_blank">
      Press on, or settle?
    </a>
  ) : null;

export const PublicTrackerView = ({
  view,
  view: { game, title, stakes, detail, goal, status, round, clocks, houseRules },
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
    {game === 'influence' && detail && (
      <p class="stakes" dir="auto">
        {detail}
      </p>
    )}
    <div class="clocks">
      {clocks.map((face) => (
        <RoleClock {...face} />
      ))}
    </div>
    {status && <p class="standing">{status}</p>}
    {goal && <p class="goal">{goal}</p>}
    <ol class="public-story" aria-label="The story so far">
      {storyIn(view).map(({ text, isTold, day }) => (
        <li class={isTold ? 'told' : undefined} dir={isTold ? 'auto' : undefined}>
          {day !== undefined && <small>Day {day} </small>}
          {text}
        </li>
      ))}
    </ol>
    {game === 'negotiation' && detail && <p class="on-offer">{detail}</p>}
    {round && <p class="turns">{turnsInWords(round)}</p>}
    <p class="help">
      <a href={withQuery(howToPlayHref(game), String(houseQuery(houseRules)))} target="_blank">
        Your moves
      </a>
      <PressOnLink to={pressOnLink(view)} />
      {Object.keys(houseRules).length > 0 && (
        <a class="ruling-link" href={rulesHref(houseRules)} target="_blank">
          House rules apply
        </a>
      )}
    </p>
  </div>
);
