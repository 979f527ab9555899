import { houseParameters, WORDS_OF } from './house-rules.ts';
import * as influence from './influence.ts';
import * as negotiation from './negotiation.ts';

/** The names of the inputs that a game's file exports, alone or in groups. */
function namesIn(exported: unknown): string[] {
  if (!exported || typeof exported !== 'object') return [];
  return 'parse' in exported && 'name' in exported
    ? [String(exported.name)]
    : Object.values(exported).flatMap(namesIn);
}

/** Each game's link parameters: what follows a reader from one of its pages to the next. */
export const INPUT_NAMES: Record<string, string[]> = Object.fromEntries(
  Object.entries({ influence, negotiation }).map(([game, inputs]) => [
    game,
    [...new Set(['step', WORDS_OF, ...houseParameters(game), ...namesIn(inputs)])],
  ]),
);
