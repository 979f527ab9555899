import * as v from 'valibot';
import { attemptTracker } from '../influence/model/schema.ts';
import { negotiationTracker } from '../negotiation/model/schema.ts';

export const tracker = v.variant('kind', [negotiationTracker, attemptTracker]);

export type Tracker = v.InferOutput<typeof tracker>;
export type KindId = Tracker['kind'];
export type TrackerOf<Id extends KindId> = Extract<Tracker, { kind: Id }>;
