import { DAY, HOUR, WEEK } from './time.ts';

export const APPROACHES = ['persuasion', 'coercion'] as const;
export type Approach = (typeof APPROACHES)[number];

const NONE = 0;
const SMALL = 2;
const MEDIUM = 4;
const LARGE = 8;

/** Persuasion clock sizes, by what the demand costs the Target. */
export const DEMANDS = {
  mild: { segments: NONE, means: 'A mild burden, or one of no consequence' },
  inconvenient: { segments: SMALL, means: 'Some risk or some inconvenience' },
  severe: { segments: MEDIUM, means: 'Severe risk, harm or impediment' },
  'life-altering': { segments: LARGE, means: 'A major concession that changes their life' },
};
export type Demand = keyof typeof DEMANDS;

/** Coercion clock sizes, by what the threat would do. */
export const THREATS = {
  existential: { segments: NONE, means: 'Existential harm, or fallout that cannot be undone' },
  severe: { segments: SMALL, means: 'Severe damage or a significant loss' },
  inconvenient: { segments: MEDIUM, means: 'Some inconvenience or some impediment' },
  trivial: { segments: LARGE, means: 'A trivial consequence or slight discomfort' },
};
export type Threat = keyof typeof THREATS;

export const CLOCK_EXAMPLES = {
  soldier: {
    segments: NONE,
    approach: 'coercion',
    situation: 'A captured soldier must reveal where their commander is hiding, or be killed.',
  },
  captain: {
    segments: SMALL,
    approach: 'persuasion',
    situation: 'A ship’s captain is asked to grant passage as a personal favour.',
  },
  merchant: {
    segments: MEDIUM,
    approach: 'coercion',
    situation: 'A merchant must pay a ransom, or see an embarrassing secret come out.',
  },
  knight: {
    segments: LARGE,
    approach: 'persuasion',
    situation: 'A loyal knight is asked to break a sacred oath and turn against the king.',
  },
} as const;

export const COOLDOWNS = {
  hour: { segments: SMALL, minutes: HOUR },
  day: { segments: MEDIUM, minutes: DAY },
  week: { segments: LARGE, minutes: WEEK },
};

export const ACTIONS = {
  sway: {
    approach: 'persuasion',
    trick: false,
    abilities: 'sway',
    means: 'Standard persuasion, by peaceful argument. It should not involve tricks or lies.',
  },
  threaten: {
    approach: 'coercion',
    trick: false,
    abilities: 'threaten',
    means: 'Standard coercion, by pressure: anything from a hint of harm to an open threat of violence.',
  },
  deceive: {
    approach: 'persuasion',
    trick: true,
    abilities: 'deceive-or-bluff',
    means:
      'Swaying while hiding the real intent. The outcome usually hurts the Target, or does them no good.',
  },
  bluff: {
    approach: 'coercion',
    trick: true,
    abilities: 'deceive-or-bluff',
    means: 'Threatening with faked leverage or power: a false show of dominance.',
  },
} as const;
export type Action = keyof typeof ACTIONS;

export const STANDARD_ACTION: Record<Approach, Action> = { persuasion: 'sway', coercion: 'threaten' };

export const CHALLENGES = {
  average: { rating: 10, example: 'Fooling a clerk of little experience' },
  difficult: { rating: 15, example: 'Scaring a tavern keeper who does not rattle easily' },
  daunting: { rating: 20, example: 'Convincing a veteran politician' },
};
export type Challenge = keyof typeof CHALLENGES;

/** What every example of Risk is about. */
export const RISK_SITUATION = 'Bribing a guard';

export const RISKS = {
  safe: { rating: 4, example: `${RISK_SITUATION} to enter public gardens just before they close` },
  risky: { rating: 3, example: `${RISK_SITUATION} to cross a restricted border checkpoint` },
  precarious: { rating: 2, example: `${RISK_SITUATION} when just caught in the act of smuggling` },
};
export type Risk = keyof typeof RISKS;

export const FIRST_ABILITY = 'speech';

export const SECOND_ABILITIES = {
  sway: {
    guide: 'Varies with the request and the context',
    examples: { humility: 'to borrow', reasoning: 'to haggle', insight: 'to haggle' },
  },
  threaten: {
    guide: 'Should show the power to frighten or dominate',
    examples: { strength: 'for physical might', knowledge: 'for legal trouble' },
  },
  'deceive-or-bluff': {
    guide: 'Should lean towards manipulation or improvisation',
    examples: { ingenuity: 'for believable lies or leverage', charm: 'to allay suspicion' },
  },
};

export const RESULTS = {
  critical: { name: 'Critical success', ticks: 2 },
  perfect: { name: 'Perfect success', ticks: 1 },
  limited: { name: 'Limited success', ticks: 1 },
  failure: { name: 'Total failure', ticks: 0 },
};
export type RollResult = keyof typeof RESULTS;
