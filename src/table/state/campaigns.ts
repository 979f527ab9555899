import { atom, computed } from 'nanostores';
import { $ownRules } from '@/house-rules/own.ts';
import type { Request } from '../model/actions.ts';
import { newCampaign, quotedName, type Campaign, type Head } from '../model/campaign.ts';
import { adding, switching } from '../storage/arrival.ts';
import type { Put } from '../storage/saves.ts';
import { failureInWords } from './troubles.ts';
import { askToPersist } from './persistence.ts';
import { $notice, tell } from './notices.ts';
import { $onShow, chooseOnShow } from './on-show.ts';
import { $place, goTo } from './place.ts';
import { $campaigns, $stranded, newId, saves } from './saves.ts';
import { recall, remember } from '@/browser/session.ts';
import { isOnView } from '../model/visibility.ts';

/** Stands in while no campaign is saved, so that a visit alone saves nothing. Its first change saves it. */
const $blank = atom(newCampaign('blank', 'My campaign'));

/** A blank campaign has an id of its own, and the book's house rules. */
export function renewBlank() {
  $blank.set(newCampaign(newId(), 'My campaign', $ownRules.get()));
}

/** The campaign that this tab was last on. It stays there when another tab opens another campaign. */
const $lastOpenId = atom<string | null>(null);

export const $campaign = computed(
  [$campaigns, $place, $lastOpenId, $blank],
  (campaigns, place, lastOpenId, blank) => {
    const withId = (id: string | null) => campaigns.find(({ head }) => head.id === id);
    return (
      withId(place.campaign) ??
      withId(lastOpenId) ??
      campaigns.find(({ head }) => !head.earlier) ??
      campaigns[0] ??
      blank
    );
  },
);

/** Keeps this tab on its campaign, across a reload too. */
export function rememberOpenCampaign() {
  $lastOpenId.set(recall('open'));
  $campaign.listen(({ head: { id } }) => {
    if (id === $lastOpenId.get() || !$campaigns.get().length) return;
    $lastOpenId.set(id);
    remember('open', id);
  });
}

// A notice is about the latest step, so it goes when another tab takes one.
$campaign.listen(
  ({ history }, before) => history.undo.at(-1)?.id !== before?.history.undo.at(-1)?.id && $notice.set(''),
);

// The notice is cleared on moving, or it would appear at the end of the next tracker's story.
$place.listen(() => $notice.set(''));

/** The id of this tab's last action, by which a screen can tell this GM's own tap from another tab's. */
export const $lastStep = atom('');

/**
 * Every change to the open campaign comes through here. A change with the previous one's `id` joins its step of Undo.
 */
export function send(request: Request, id = newId()) {
  const campaign = $campaign.get();
  const report = saves.enterAction(campaign, { id, ...request });
  $lastStep.set(id);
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

const WINDOW_WAITS = '. The players’ window shows nothing until you allow it, under Show players';

/**
 * Stores copies that have arrived, and opens the campaign `opened`. If the players' window shows one of these
 * campaigns, the window is cleared first, because the copy may reveal something that was hidden here.
 */
export async function takeIn(puts: Put[], opened: Head, verb: string) {
  const isOnWindow = puts.some(({ id }) => id === $onShow.get());
  const wasShowing =
    isOnWindow &&
    $campaigns.get().some(({ head, trackers }) => head.id === $onShow.get() && trackers.some(isOnView));
  if (isOnWindow) chooseOnShow(null);
  const failure = await saves.put(puts);
  if (failure) return failure;
  goTo({ campaign: opened.id, tracker: null });
  tell({ notice: `${verb} ${quotedName(opened)}${wasShowing ? WINDOW_WAITS : ''}` });
  askToPersist();
  return null;
}

/** An earlier copy becomes the campaign again, and the campaign an earlier copy. */
export async function goBackTo(copy: Campaign) {
  const { earlier, ...head } = copy.head;
  const id = earlier?.of ?? head.id;
  const current = $campaigns.get().find((other) => other.head.id === id);
  const puts = current ? switching(current, copy, newId(), Date.now()) : [adding({ ...copy, head }, id)];
  const failure = await takeIn(
    [...puts, { id: head.id, command: { type: 'delete' } }],
    { ...head, id },
    'Went back to',
  );
  if (failure) tell({ problem: failureInWords(failure) });
}

export function deleteCampaign(id: string) {
  const stranded = $stranded.get().find(({ head }) => head.id === id);
  if (stranded) saves.letGo(stranded);
  else saves.enter(id, { type: 'delete' });
  goTo({ campaign: null, tracker: null });
}
