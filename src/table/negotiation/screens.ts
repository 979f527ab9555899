import type { Screens } from '../controls/screens.ts';
import { AmountFields } from './Amounts.tsx';
import { isTalking } from './model/rollers.ts';
import type { NegotiationTracker } from './model/schema.ts';
import { NegotiationClocks, NegotiationStanding } from './NegotiationClocks.tsx';
import { NegotiationControls } from './NegotiationControls.tsx';
import { NegotiationNow } from './NegotiationNow.tsx';
import { OfferField } from './OfferField.tsx';

export const negotiationScreens: Screens<NegotiationTracker> = {
  newLabel: 'New negotiation',
  Clocks: NegotiationClocks,
  Standing: NegotiationStanding,
  Now: NegotiationNow,
  Controls: NegotiationControls,
  Tool: OfferField,
  toolName: 'Offer',
  hasTool: ({ negotiation }) => isTalking(negotiation),
  More: AmountFields,
  loadSceneParts: () => import('./scene-parts.ts'),
};
