import { influence, negotiation } from '../../lib/rules/index.js';

const entry = (event, people, { because }) => ({
  at: 0,
  event,
  people,
  roll: { id: 'roll', note: '' },
  why: because.map(({ says, rule, rulings }) => [says, rule, ...rulings]),
});

const person = (id, role, name) => ({ id, role, name, challenge: null, notes: '', presence: 'here' });

/** A backup of one campaign, half scenes and half attempts, with the log entries spread evenly. */
export function longCampaign(trackerCount, entryCount) {
  const scene = negotiation.start({ patience: 24, persuasion: 24 }).state;
  const check = entry(
    {
      type: 'check',
      by: 'party',
      to: null,
      aim: 'fill',
      against: null,
      result: 'success',
      moved: { persuasion: 1, 'patience:target-0': 1 },
    },
    {},
    negotiation.check(scene, { by: 'party', success: true }),
  );
  const attempt = influence.start({ approach: 'persuasion', weight: 'life-altering' }).state;
  const rolled = influence.act(attempt, { action: 'sway', outcome: 'perfect', now: 0 });
  const sway = {
    type: 'roll',
    by: 'instigator',
    to: 'target',
    action: 'sway',
    result: 'perfect',
    ticks: 1,
    isAllowedByGm: false,
  };
  const roll = { action: 'sway', challenge: 'average', risk: 'risky', firstAbility: '', secondAbility: '' };
  const picks = { who: 'party', aim: 'fill', target: '' };
  const cast = [person('finn', 'pc', 'Finn')];
  const logOf = (each) => Array(entryCount / trackerCount).fill(each);

  function attemptFields(index) {
    cast.push(person(`m${index}`, 'npc', `Merchant ${index}`));
    const seats = { instigator: 'finn', target: `m${index}` };
    return {
      kind: 'influence',
      seats,
      outcome: 'Lend the Party a ship',
      isSeparate: false,
      attempt: rolled.state,
      roll,
      log: logOf(entry(sway, seats, rolled)),
    };
  }

  const trackers = Array.from({ length: trackerCount }, (_, index) => ({
    id: `t${index}`,
    order: index + 1,
    sourceId: null,
    run: 1,
    notes: 'She owes the guild money, and fears her brother. '.repeat(4),
    archived: false,
    shown: index < 2,
    hidden: [],
    ...(index % 2
      ? attemptFields(index)
      : {
          kind: 'negotiation',
          seats: {},
          name: `Audience ${index}`,
          stakes: '',
          prepared: {},
          terms: '',
          picks,
          scene,
          log: logOf(check),
        }),
  }));
  const head = { id: 'long', name: 'A long campaign', now: 0, playedAt: 1, houseRules: {}, worded: [], cast };
  return JSON.stringify({
    parley: 'backup',
    version: 3,
    data: { campaigns: [{ head, trackers, history: { undo: [], redo: [] }, lineage: ['long'] }] },
  });
}
