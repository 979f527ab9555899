import { MAX_CLOCK_SIZE } from '@/rules/clock.ts';
import {
  check,
  MOST_PCS,
  PATIENCE_SIZE,
  PERFORMANCES,
  PERSUASION_SIZE,
  start,
  USUAL_PCS,
  type Performance,
  type Scene,
} from '@/rules/negotiation/index.ts';
import type { Allowed } from '@/rules/outcome.ts';
import { capitalise } from '@/rules/words.ts';
import { toId } from '../parse-query.ts';
import { bad, good, type Result } from '../result.ts';
import { heldTo, percent, successRate, WHOLE } from './chances.ts';
import { houseRulesIn } from './house-rules.ts';
import { choice, quoted, readAll, textOf, valueOf, type Input } from './input.ts';
import { amount, whole, type NumberInput } from './numbers.ts';

export interface Roll {
  id: string;
  name: string;
  success: boolean;
  performance: Performance;
}

/** The six ways a Check can come out: `weak-success`, `success`, `strong-success` and so on. */
export const ROLLS: Roll[] = [true, false].flatMap((success) =>
  PERFORMANCES.map((performance) => {
    const name = `${performance === 'normal' ? '' : `${performance} `}${success ? 'success' : 'failure'}`;
    return { id: toId(name), name: capitalise(name), success, performance };
  }),
);

const checks: Input<Roll[]> = {
  name: 'checks',
  label: 'Checks',
  fallback: '',
  parse(text) {
    const rolls: Roll[] = [];
    for (const item of text.split(',').filter((part) => part.trim())) {
      const roll = ROLLS.find(({ id }) => id === toId(item));
      if (!roll)
        return bad(
          `A Check can’t be ${quoted(item)}. Each is one of: ${ROLLS.map(({ id }) => id).join(', ')}.`,
        );
      rolls.push(roll);
    }
    return good(rolls);
  },
};

const size = (name: string, label: string, fallback: number) =>
  whole(name, label, 1, MAX_CLOCK_SIZE, fallback);

export const CLOCKS = {
  patience: size('patience', 'Patience size', PATIENCE_SIZE),
  persuasion: size('persuasion', 'Persuasion size', PERSUASION_SIZE),
  checks,
};

export const PCS = whole('pcs', 'PCs', 1, MOST_PCS, USUAL_PCS);

export const SIZES = {
  patience: size('sizing-patience', 'Patience size', PATIENCE_SIZE),
  persuasion: size('sizing-persuasion', 'Persuasion size', PERSUASION_SIZE),
  rival: amount('sizing-rival', 'Rival’s size (0 for none)', MAX_CLOCK_SIZE),
};

/** Where a scene of those sizes stands. The planner checks each against its clock. */
export const POSITION = {
  patience: amount('now-patience', 'Patience filled', MAX_CLOCK_SIZE),
  persuasion: amount('now-persuasion', 'Persuasion filled', MAX_CLOCK_SIZE),
  rival: amount('now-rival', 'The rival’s sections filled', MAX_CLOCK_SIZE),
  acted: {
    ...amount('now-acted', 'PCs who have acted this Round', MOST_PCS),
    range: (query: URLSearchParams) => ({ min: 0, max: valueOf(query, PCS) ?? MOST_PCS }),
  },
};

export const MOST_ROUNDS = 4;

/** The kind of scene that a GM asks the planner for. */
export const WISH = {
  difficulty: choice('plan-odds', 'The fight', ['easy', 'even', 'hard'], 'even'),
  rounds: whole('plan-rounds', 'Rounds', 1, MOST_ROUNDS, 2),
  rival: choice('plan-rival', 'A rival', ['no', 'yes'], 'no'),
};

/** A clock's two numbers. Neither steps past the other. */
function clockInputs(side: string, owner: string, startsAt: number) {
  const anySize = size(`${side}-size`, `${owner} clock size`, 6);
  const anyFill = whole(`${side}-filled`, `${owner} sections filled`, 0, MAX_CLOCK_SIZE, startsAt);
  const sizeIn = (query: URLSearchParams) => valueOf(query, anySize) ?? MAX_CLOCK_SIZE;
  const filled: NumberInput = {
    ...anyFill,
    blank: '0',
    range: (query) => ({ min: 0, max: sizeIn(query) }),
    parse(text, query) {
      const reading = anyFill.parse(text, query);
      return reading.ok && reading.value > sizeIn(query)
        ? bad(`${anyFill.label} can’t be ${quoted(text)}: that clock’s size is ${sizeIn(query)}.`)
        : reading;
    },
  };
  const range = (query: URLSearchParams) => ({ min: valueOf(query, filled) || 1, max: MAX_CLOCK_SIZE });
  return { filled, size: { ...anySize, range } };
}

const party = clockInputs('party', 'Party’s', 2);
const rival = clockInputs('rival', 'Rival’s', 1);

export const RIVALS = {
  partyFilled: party.filled,
  partySize: party.size,
  rivalFilled: rival.filled,
  rivalSize: rival.size,
};

export interface Played {
  opening: Allowed<Scene>;
  turns: { roll: Roll; outcome: Allowed<Scene> }[];
  /** Checks in the link that come after the ending. */
  unplayed: number;
}

export function readPlayed(query: URLSearchParams): Result<Played> {
  const reading = readAll(query, CLOCKS);
  if (!reading.ok) return reading;
  const opening = start({ ...reading.value, houseRules: houseRulesIn(query) });
  const turns: Played['turns'] = [];
  for (const roll of reading.value.checks) {
    const outcome = check((turns.at(-1)?.outcome ?? opening).state, {
      by: 'party',
      success: roll.success,
      performance: roll.performance,
    });
    if (!outcome.allowed) break;
    turns.push({ roll, outcome });
  }
  return good({ opening, turns, unplayed: reading.value.checks.length - turns.length });
}

export function readRivals(query: URLSearchParams) {
  const reading = readAll(query, RIVALS);
  if (!reading.ok) return reading;
  const { partyFilled, partySize, rivalFilled, rivalSize } = reading.value;
  return good({
    party: { filled: partyFilled, size: partySize },
    rival: { filled: rivalFilled, size: rivalSize },
  });
}

const strong = percent('strong-rate', 'Strong %', '');
const weak = percent('weak-rate', 'Weak %', '');

const tooMany = (strongRate: number, weakRate: number) =>
  strongRate + weakRate > WHOLE &&
  `Strong ${strongRate / 10}% and Weak ${weakRate / 10}% add up to more than 100%.`;

export const NEGOTIATION_CHANCES = {
  success: successRate,
  strong: heldTo(strong, weak, tooMany),
  weak: heldTo(weak, strong, (own, others) => tooMany(others, own)),
  rivalSuccess: {
    ...percent('rival-success-rate', 'Rival’s success %', ''),
    fallback: (query: URLSearchParams) =>
      valueOf(query, successRate) === undefined ? '' : textOf(query, successRate),
  },
};
