// The sheet is drawn only for the printer, so that it costs a tap nothing.
import { render } from 'preact';
import { byId } from '@/browser/dom.ts';
import { Sheet } from './Sheet.tsx';
import { $campaign } from '../state/campaigns.ts';
import { $place } from '../state/place.ts';

/**
 * The sheet has its own Preact root, so it is drawn at once. A change of state would be drawn only after the printing.
 */
export function drawSheet() {
  const campaign = $campaign.get();
  const tracker = campaign.trackers.find(({ id }) => id === $place.get().tracker);
  render(<Sheet campaign={campaign} tracker={tracker} />, byId('sheet'));
}

export function printSheet() {
  drawSheet();
  print();
}
