export { NegotiationPeople as People } from './NegotiationPeople.tsx';
export { NegotiationSizes as Sizes } from './NegotiationSizes.tsx';
export { TrackerOdds as Odds } from './TrackerOdds.tsx';
export { ClockDialog } from './ClockDialog.tsx';
