import { CHALLENGES, RISKS, type Challenge, type Risk } from '@/rules/influence/index.ts';
import { capitalise } from '@/rules/words.ts';

export const LESSER_EVIL_QUESTION = 'Is giving in the lesser evil for the Target?';
export const RISK_LEGEND = 'Risk (lower is more dangerous)';

export const challengeLabel = (row: Challenge) => `${capitalise(row)} ${CHALLENGES[row].rating}`;
export const riskLabel = (row: Risk) => `${capitalise(row)} ${RISKS[row].rating}`;
