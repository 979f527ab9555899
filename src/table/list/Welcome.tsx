import { href, sceneHref } from '@/lib/links.ts';

export interface ReadyScene {
  id: string;
  game: string;
  title: string;
}

export const Welcome = ({ scenes }: { scenes: ReadyScene[] }) => (
  <section class="welcome">
    <h2>You roll. The table knows the rules.</h2>
    <p>Say what was rolled, and it moves the right clocks and tells you why.</p>
    <p>
      A <a href={href('negotiation/')}>negotiation</a> is one scene, raced against the Target’s Patience. An{' '}
      <a href={href('influence/')}>influence attempt</a> runs over game time, which only you move.
    </p>
    <h3 class="eyebrow">Start with a ready scene</h3>
    <ul class="ready-scenes">
      {scenes.map(({ id, game, title }) => (
        <li data-game={game}>
          <a href={sceneHref(id)}>{title}</a>
        </li>
      ))}
    </ul>
  </section>
);
