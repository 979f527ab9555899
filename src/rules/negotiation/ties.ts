// What the GM decides when clocks fill together.
import { cite, refuse, type Outcome } from '../outcome.ts';
import { oneOf, wholeNumber } from '../values.ts';
import { capitalise } from '../words.ts';
import { citeWhoWasFirst, conclude, filledFirst } from './endings.ts';
import {
  contenderId,
  contenderName,
  contendersWithFullClocks,
  needsWinnerNamed,
  type Contender,
  type Scene,
} from './scene.ts';

/** The GM's answer when one Check has filled both clocks. */
export function breakTie(scene: Scene, first: 'persuasion' | 'patience'): Outcome<Scene> {
  oneOf('first', first, ['persuasion', 'patience']);
  if (needsWinnerNamed(scene)) return refuse(citeWhoWasFirst());
  if (!scene.tied)
    return refuse(cite('The clocks have not filled together.', 'negotiation/goal', 'both-clocks-fill'));
  return conclude(
    scene,
    filledFirst(scene, first),
    cite(`The GM decided that ${capitalise(first)} filled first.`, 'negotiation/goal', 'both-clocks-fill'),
  );
}

/** The GM's answer when several Persuasion Clocks are full. */
export function nameWinner(scene: Scene, winner: Contender): Outcome<Scene> {
  if (winner !== 'party') wholeNumber('winner', winner, 0, scene.rivals.length - 1);
  const citeOrder = (says: string) => cite(says, 'negotiation/fully-persuaded', 'tied-clocks');
  if (!needsWinnerNamed(scene) || !contendersWithFullClocks(scene).includes(winner))
    return refuse(citeOrder('That clock is not one of several that may have filled first.'));
  return conclude(
    scene,
    { ...scene, tied: false, winner: contenderId(scene, winner) },
    citeOrder(`The GM decided that ${contenderName(scene, winner)} was first.`),
  );
}
