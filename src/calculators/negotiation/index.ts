// One entry for all of a chapter's islands, so that they load as one file.
export { Clocks } from './Clocks.tsx';
export { Planner } from './Planner.tsx';
export { PressOn } from './PressOn.tsx';
export { Rivals } from './Rivals.tsx';
export { Walkthrough } from '../shared/Walkthrough.tsx';
