import type { RuleId, RulingId } from './ids.ts';

/** One sentence of explanation, with the rule behind it and any rulings it leans on. */
export interface Citation {
  says: string;
  rule: RuleId;
  rulings: RulingId[];
  /** The `rulings` that a house rule answers, if any. */
  houseRules?: RulingId[];
}

export interface Allowed<State> {
  allowed: true;
  state: State;
  because: Citation[];
}

export interface Refused {
  allowed: false;
  because: Citation;
}

export type Outcome<State> = Allowed<State> | Refused;

/** What a question that cannot be refused returns. */
export type Answer<Facts> = Facts & { because: Citation[] };

export const cite = (says: string, rule: RuleId, ...rulings: RulingId[]): Citation => ({
  says,
  rule,
  rulings,
});

export const allow = <State>(state: State, ...because: Citation[]): Allowed<State> => ({
  allowed: true,
  state,
  because,
});

export const refuse = (because: Citation): Refused => ({ allowed: false, because });

/** For a move that cannot be refused, so that a refusal is a fault in the caller. */
export function expectAllowed<State>(outcome: Outcome<State>): Allowed<State> {
  if (!outcome.allowed) throw new Error(outcome.because.says);
  return outcome;
}
