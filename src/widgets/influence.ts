// One entry for all of a chapter's islands, so that they load as one file.
export { CoercionClock, PersuasionClock } from './clock-size/ClockSize.tsx';
export { Cooldown } from './cooldown/Cooldown.tsx';
export { ChallengePicker, RiskPicker } from './ratings/Ratings.tsx';
export { SocialActions } from './social-actions/SocialActions.tsx';
export { WholeRoll } from './whole-roll/WholeRoll.tsx';
export { WorkedExample } from './worked-example/WorkedExample.tsx';
