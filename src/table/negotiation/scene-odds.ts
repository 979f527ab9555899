// The planner's answer for a scene as it is set up.
import { LIKELY_TURN, verdictInWords, whoSpeaks, winInWords } from '@/planner/words.ts';
import { sizesInWords, suggestSizes } from '@/planner/sizes.ts';
import { MAX_CLOCK_SIZE } from '@/rules/clock.ts';
import { EVEN_CHANCES, MOST_PCS, odds, USUAL_PCS, type Race, type Scene } from '@/rules/negotiation/index.ts';
import { count } from '@/rules/words.ts';

function beyondTheModel({ targets, rivals, pcs, persuasion }: Scene) {
  if (targets.length > 1) return 'several Targets';
  if (rivals.length > 1) return 'several rivals';
  if (rivals[0]?.patience) return 'a rival with separate Patience';
  if (rivals[0] && !persuasion) return 'a rival and no Persuasion Clock';
  return pcs.length > MOST_PCS ? `more than ${MOST_PCS} PCs` : null;
}

/** `short` is for a line beside the clocks. `cramped` is there only if someone is unlikely to get a turn, or a rival cannot win. */
export function oddsOfScene(scene: Scene): {
  words: string;
  assumed?: string;
  short?: string;
  cramped?: Race;
} {
  const beyond = beyondTheModel(scene);
  if (beyond) return { words: `The planner cannot work out the odds of a scene with ${beyond}.` };
  const { targets, persuasion, rivals, timer, houseRules } = scene;
  const pcs = scene.pcs.length || USUAL_PCS;
  // With no Persuasion Clock, only Patience ends the talking, as it does with one too large to fill.
  const race = {
    patience: targets[0]?.patience.size ?? 1,
    persuasion: persuasion?.size ?? MAX_CLOCK_SIZE,
    rival: rivals[0]?.persuasion.size,
    pcs,
    houseRules,
  };
  const found = odds(race, EVEN_CHANCES);

  const verdict = persuasion
    ? verdictInWords(found, race)
    : `With no Persuasion Clock, there is no race to win. ${whoSpeaks(found.everyoneActs, pcs)}`;
  const assumed = `This is for ${count(pcs, 'PC')}${scene.pcs.length ? '' : ' (none is listed)'} and empty clocks, if half of all Checks succeed and nobody undermines${timer ? '. It leaves out the Timer' : ''}.`;
  const isCramped = scene.pcs.length > 0 && found.everyoneActs < LIKELY_TURN;
  return {
    words: verdict,
    assumed,
    short: isCramped ? 'Someone may not get a turn. See Set-up' : persuasion ? winInWords(found) : undefined,
    cramped: isCramped || (race.rival && !found.rival) ? race : undefined,
  };
}

/** Sizes at which everyone is likely to speak: an even fight of about two Rounds, or a section of Patience each. */
export function roomierSizes({ persuasion }: Scene, { pcs = USUAL_PCS, rival, houseRules }: Race) {
  if (!persuasion)
    return { sizes: { patience: pcs }, name: `Patience ${pcs}`, words: 'Everyone would get to speak.' };
  const { race, odds: found } = suggestSizes(
    { pcs, hasRival: !!rival, rounds: 2, win: 0.5, houseRules },
    EVEN_CHANCES,
  );
  return {
    sizes: race,
    name: sizesInWords(race),
    words: `That would be ${verdictInWords(found, race)}`,
  };
}
