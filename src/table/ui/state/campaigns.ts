import { atom, computed } from 'nanostores';
import { $ownRules } from '@/house-rules/own.ts';
import type { Action } from '../../model/actions.ts';
import { newCampaign, quotedName, type Campaign } from '../../model/campaign.ts';
import { askToPersist } from './backups.ts';
import { $notice, tell } from './notices.ts';
import { $place, goTo } from './place.ts';
import { $campaigns, $stranded, newId, saves } from './saves.ts';
import { recall, remember } from './session.ts';

/** Stands in while no campaign is saved, so that a visit alone saves nothing. Its first change saves it. */
const $blank = atom(newCampaign('blank', 'My campaign'));

/** A blank campaign has an id of its own, and the book's house rules. */
export function renewBlank() {
  $blank.set(newCampaign(newId(), 'My campaign', $ownRules.get()));
}
/** The campaign that this tab is on. Another tab opening another must not move it. */
let openId: string | null = null;

export const $campaign = computed([$campaigns, $place, $blank], (campaigns, place, blank) => {
  if (!campaigns.length) return blank;
  openId ??= recall('open');
  const withId = (id: string | null) => campaigns.find(({ head }) => head.id === id);
  const campaign = withId(place.campaign) ?? withId(openId) ?? campaigns[0];
  if (campaign && campaign.head.id !== openId) remember('open', (openId = campaign.head.id));
  return campaign ?? blank;
});

// A notice is about the latest step, so it goes when another tab takes one.
$campaign.listen(
  ({ history }, before) => history.undo.at(-1)?.id !== before?.history.undo.at(-1)?.id && $notice.set(''),
);

// It must not pass for the latest result of the next tracker that is opened.
$place.listen(() => $notice.set(''));

/** Every change to the open campaign comes through here. */
export function send(action: Action) {
  const campaign = $campaign.get();
  const report = saves.enterAction(campaign, action);
  tell(report);
  if (campaign === $blank.get() && $campaigns.get().length) renewBlank();
  askToPersist();
  return report;
}

export function openCampaign(id: string) {
  goTo({ campaign: id, tracker: null });
  saves.enter(id, { type: 'open' });
}

export function startCampaign() {
  const campaign = newCampaign(newId(), `Campaign ${$campaigns.get().length + 1}`, $ownRules.get());
  saves.enter(campaign.head.id, { type: 'create', campaign });
  goTo({ campaign: campaign.head.id, tracker: null });
}

/** Saves a copy that has arrived, in place of `ours` if that is given, and opens it. */
export async function takeIn(campaign: Campaign, ours?: Campaign) {
  const failure = await saves.put(campaign, ours);
  if (failure.trouble || failure.problem) return failure;
  goTo({ campaign: campaign.head.id, tracker: null });
  tell({ notice: `${ours ? 'Updated' : 'Added'} ${quotedName(campaign.head)}` });
  askToPersist();
  return null;
}

export function deleteCampaign(id: string) {
  const stranded = $stranded.get().find(({ head }) => head.id === id);
  if (stranded) saves.letGo(stranded);
  else saves.enter(id, { type: 'delete' });
  goTo({ campaign: null, tracker: null });
}
