// One entry for all of a chapter's islands, so that they load as one file.
export { Clocks } from './clocks/Clocks.tsx';
export { Rivals } from './rivals/Rivals.tsx';
export { Sizing } from './sizing/Sizing.tsx';
