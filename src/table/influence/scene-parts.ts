export {
  AttemptOdds as Odds,
  AttemptPeople as People,
  AttemptRoll as Roll,
  AttemptSizes as Sizes,
} from './AttemptScene.tsx';
export { AttemptClockDialog as ClockDialog } from './AttemptClockDialog.tsx';
export { AttemptStart as Start } from './AttemptStart.tsx';
