import type { Setting } from '../tracker/setting.ts';

export interface PaneProps<Tracked> {
  tracker: Tracked;
  campaign: Setting;
}
