// Each phase and ending of both games, played on the ready scenes.
import { button, expect, field, open, pick, press, tap } from '../fixtures.ts';
import { addParty, askWhy, dialog, newAttempt, putOnTable, setClock, showPlayers } from '../table-steps.ts';

async function inspectPlayersView(page, inspect, state) {
  const players = await page.context().newPage();
  await open(players, '/table/players/');
  await expect(players.locator('.clock').first()).toBeVisible();
  await inspect(state, players);
  await players.close();
}

export async function visitNegotiations(page, inspect) {
  /** Takes one step, inspects what it leads to, and takes it back. */
  async function glimpse(name, state) {
    await tap(page, name);
    await inspect(state);
    await tap(page, 'Undo');
  }
  await addParty(page);
  await putOnTable(page, 'drowned-bell');
  await inspect('a trial, prepared');
  await tap(page, 'Scene', 'Add a Timer Clock');
  await inspect('a trial’s set-up');
  await tap(page, 'Done');
  await pick(page, /^Tam/);
  await tap(page, 'Tell the players', 'Offer these', 'Strong success');
  await inspect('an offer stands');
  await tap(page, 'Counter-offer');
  await inspect('typing a Counter-offer');
  await tap(page, 'Cancel', 'More for this scene');
  await inspect('More');
  await tap(dialog(page), 'Share scene');
  await expect(button(page, 'Copy link')).toBeEnabled();
  await inspect('Share scene');
  await tap(dialog(page), 'Close');
  await glimpse('Accept the offer', 'agreed');
  await showPlayers(page);
  await inspect('the players’ panel');
  await tap(page, 'Close');
  await inspectPlayersView(page, inspect, 'the players’ view of a trial');
  await tap(page, /^Persuasion by/);
  await inspect('a clock’s dialog');
  await tap(dialog(page), 'Close');
  await tap(page, 'Turn down');
  await pick(page, /^Advocate/);
  await glimpse('Strong success', 'the rival has won');
  await setClock(page, /^Persuasion \d/, 'Sections filled', '4');
  await pick(page, /^The Party/);
  await glimpse('Success', 'fully persuaded');
  await setClock(page, /Patience \d/, 'Sections filled', '11');
  await glimpse('Success', 'both clocks filled');
  await tap(page, 'Failure');
  await inspect('out of Patience');
  await glimpse('Stop listening', 'stopped listening');
  await glimpse('Start another Conflict', 'another Conflict');
  await press(button(page, 'Offer these').last());
  await inspect('a last offer');
  await glimpse('Turn down', 'the last offer, turned down');
  await putOnTable(page, 'sluice-gate');
  await tap(page, 'Success', ...Array(4).fill('Tick the Timer'));
  await inspect('a full Timer');
  await tap(page, 'End the scene');
  await inspect('End the scene');
  await tap(page, 'The Party failed');
  await inspect('ended by the GM');
  await press(button(page, 'Tell the players').last());
  await inspect('a failure, to be edited');
  await open(page, '/table/?new=own&game=negotiation');
  await inspect('a scene of the GM’s own, not yet written');
  await putOnTable(page, 'last-mule');
  await tap(page, 'Scene', 'Add a Target');
  await field(page, 'Target 2’s name').fill('Her brother-in-law, the farrier');
  await tap(page, 'Done', 'Success');
  await askWhy(page);
  await inspect('a haggle with two Targets, a roll unfolded');
}

export async function visitAttempts(page, inspect) {
  await addParty(page);
  await putOnTable(page, 'ninth-heir');
  await inspect('an attempt, prepared');
  await tap(page, 'Scene');
  await inspect('an attempt’s set-up');
  await tap(page, 'Done', 'Critical success');
  await inspect('an attempt that must wait');
  await showPlayers(page);
  await tap(page, 'Close');
  await inspectPlayersView(page, inspect, 'the players’ view of an attempt');
  await tap(page, 'Events', 'Trick discovered', /^Skip \d/);
  await pick(page.locator('.dock'), 'Deceive');
  await inspect('a forbidden roll');
  await tap(page, '+1 week', '+1 week', '+1 week', '+1 week');
  await inspect('a skip that would make ticks lapse');
  await tap(dialog(page), /^Skip/);
  await inspect('lapsed');
  await tap(page, 'Events', 'Switch to coercion');
  await expect(button(page, 'Done')).toBeVisible();
  await inspect('an attempt’s clock');
  await putOnTable(page, 'second-ledger');
  await tap(page, 'Critical success', 'Events', 'Leverage lost');
  await inspect('leverage lost');
  await tap(page, 'Undo', /^Skip \d/, 'Critical success');
  await inspect('the Target gives in');
  await tap(page, 'Demand met');
  await inspect('demand met');
  await newAttempt(page, { picks: ['Threaten', /^No$/], beforeDone: () => inspect('an improvised threat') });
  await inspect('a threat that is not enough');
  await newAttempt(page, { beforeDone: () => inspect('an improvised attempt') });
  await inspect('a demand that has a clock already');
}
