/** The rules that an answer may cite. The build stops if one has no text in `content/`. */
export const RULE_IDS = [
  'negotiation/overview', 'negotiation/goal', 'negotiation/time', 'negotiation/timer-clock', 'negotiation/turn-order', 'negotiation/observers', 'negotiation/patience-clock', 'negotiation/filling-patience', 'negotiation/patience-size', 'negotiation/out-of-patience', 'negotiation/persuasion-clock', 'negotiation/filling-persuasion', 'negotiation/fully-persuaded', 'negotiation/emptying-a-rival-clock', 'negotiation/resolution', 'negotiation/settling-early', 'negotiation/counter-offer', 'negotiation/no-clocks-for-players', 'negotiation/opposition', 'negotiation/rival-clock', 'negotiation/comparing-clocks',
  'influence/overview', 'influence/declaring', 'influence/limits', 'influence/willing-target', 'influence/approach', 'influence/influence-clock', 'influence/persuasion-clock', 'influence/weighing-a-demand', 'influence/coercion-clock', 'influence/lesser-evil', 'influence/clock-examples', 'influence/social-actions', 'influence/plausible-lies', 'influence/setup', 'influence/challenge', 'influence/risk', 'influence/consequences', 'influence/abilities', 'influence/progress', 'influence/worn-down', 'influence/no-segment-clock', 'influence/compliance', 'influence/expiry', 'influence/leverage', 'influence/caught-out', 'influence/cooldown', 'influence/worked-example',
] as const;

/** The site's defaults where the rules are silent. */
export const RULING_IDS = [
  'success-costs-patience', 'performance-and-success', 'persuasion-size', 'both-clocks-fill', 'no-persuasion-clock', 'one-round', 'emptying-amount', 'whose-checks-cost-patience', 'offers-are-free', 'after-patience', 'several-targets', 'tied-clocks', 'timer-effects',
  'no-segment-cooldown', 'counting-cooldown', 'failure-counts', 'length-of-a-month', 'spare-ticks', 'losing-leverage', 'after-discovery', 'outweighed-threat', 'switching-approach', 'several-instigators', 'player-targets', 'when-consequences', 'other-ratings',
] as const;

export type RuleId = (typeof RULE_IDS)[number];
export type RulingId = (typeof RULING_IDS)[number];
