import { atom, computed } from 'nanostores';
import { $ownRules } from '@/house-rules/own.ts';
import { count } from '@/rules/words.ts';
import type { Action } from '../../model/actions.ts';
import { newCampaign, type Campaign } from '../../model/campaign.ts';
import { askToPersist } from './backups.ts';
import { $notice, tell } from './notices.ts';
import { $place, goTo } from './place.ts';
import { $campaigns, newId, saves } from './saves.ts';
import { recall, remember } from './session.ts';

/** Stands in while no campaign is saved, so that a visit alone saves nothing. Its first change saves it. */
const $blank = atom(newCampaign('blank', 'My campaign'));

/** A blank campaign has an id of its own, and the book's house rules. */
export function renewBlank() {
  $blank.set(newCampaign(newId(), 'My campaign', Date.now(), $ownRules.get().houseRules));
}
/** The campaign that this tab is on. Another tab opening another must not move it. */
let openId: string | null = null;

const lastOpened = (campaigns: Campaign[]) =>
  campaigns.toSorted((a, b) => b.head.openedAt - a.head.openedAt)[0];

export const $campaign = computed([$campaigns, $place, $blank], (campaigns, place, blank) => {
  if (!campaigns.length) return blank;
  openId ??= recall('open');
  const withId = (id: string | null) => campaigns.find(({ head }) => head.id === id);
  const campaign = withId(place.campaign) ?? withId(openId) ?? lastOpened(campaigns);
  if (campaign && campaign.head.id !== openId) remember('open', (openId = campaign.head.id));
  return campaign ?? blank;
});

// A notice is about the latest step, so it goes when another tab takes one.
$campaign.listen(
  ({ history }, before) => history.undo.at(-1)?.id !== before?.history.undo.at(-1)?.id && $notice.set(''),
);

/** Every change to the open campaign comes through here. */
export function act(action: Action) {
  const campaign = $campaign.get();
  tell(saves.act(campaign, action));
  if (campaign === $blank.get() && $campaigns.get().length) renewBlank();
  askToPersist();
}

export function openCampaign(id: string) {
  goTo({ campaign: id, tracker: null });
  act({ type: 'open', id: newId(), at: Date.now() });
}

export function startCampaign() {
  const campaign = newCampaign(
    newId(),
    `Campaign ${$campaigns.get().length + 1}`,
    Date.now(),
    $ownRules.get().houseRules,
  );
  saves.send(campaign.head.id, { type: 'create', campaign });
  goTo({ campaign: campaign.head.id, tracker: null });
}

/** Adds all the campaigns or none, and returns the cause if none. */
export async function importCampaigns(campaigns: Campaign[]) {
  const trouble = await saves.add(campaigns);
  if (trouble) return trouble;
  goTo({ campaign: lastOpened(campaigns)?.head.id ?? null, tracker: null });
  tell({ notice: `Imported ${count(campaigns.length, 'campaign')}` });
  askToPersist();
  return null;
}

export function deleteCampaign(id: string) {
  saves.remove(id, 'delete');
  goTo({ campaign: null, tracker: null });
}
