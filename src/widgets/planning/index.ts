export { InfluencePlanner } from './InfluencePlanner.tsx';
export { NegotiationPlanner } from './NegotiationPlanner.tsx';
