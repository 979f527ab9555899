import type { Roll } from '@/rules/influence/index.ts';
import './read-aloud.css';

export const ReadAloud = ({ roll }: { roll: Roll }) => (
  <p class="read-aloud">
    Roll to <b>{roll.action}</b> with{' '}
    <b>
      <bdi>{roll.abilities[0]}</bdi> + <bdi>{roll.abilities[1]}</bdi>
    </b>
    , against <b>Challenge&nbsp;{roll.challenge}</b> at <b>Risk&nbsp;{roll.risk}</b>.
  </p>
);
