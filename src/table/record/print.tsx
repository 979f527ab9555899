// The sheet is drawn only for the printer, so that it costs a tap nothing.
import { render } from 'preact';
import { byId } from '@/browser/dom.ts';
import { Sheet } from './Sheet.tsx';
import { $campaign } from '../state/campaigns.ts';
import { $place } from '../state/place.ts';

/** It has a root of its own, which draws at once. A change of state would wait until the printing was over. */
export function drawSheet() {
  const campaign = $campaign.get();
  const tracker = campaign.trackers.find(({ id }) => id === $place.get().tracker);
  render(<Sheet campaign={campaign} tracker={tracker} />, byId('sheet'));
}

export function printSheet() {
  drawSheet();
  print();
}
