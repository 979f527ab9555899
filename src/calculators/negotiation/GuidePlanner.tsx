import { Planner } from './Planner.tsx';
import { WishControls } from './WishControls.tsx';

export const GuidePlanner = () => <Planner wish={<WishControls />} />;
