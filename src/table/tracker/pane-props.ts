import type { Setting } from './setting.ts';

export interface PaneProps<Tracked> {
  tracker: Tracked;
  campaign: Setting;
}
