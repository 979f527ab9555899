import { useStore } from '@nanostores/preact';
import { useState } from 'preact/hooks';
import { count, inSentence } from '@/rules/words.ts';
import { Button } from '@/ui/Button.tsx';
import { campaignName, quotedName, type Campaign } from '../../model/campaign.ts';
import { arrivalOf, asSeparate, type Arrival } from '../../storage/arrival.ts';
import type { Backup } from '../../storage/incoming.ts';
import { Dialog } from '../controls/Dialog.tsx';
import { CopyFacts } from '../CopyFacts.tsx';
import { takeIn } from '../state/campaigns.ts';
import { dismissOffered } from '../state/incoming.ts';
import { $saved, $troubles, newId, saves } from '../state/saves.ts';
import { TROUBLES } from '../troubles.ts';

const STANDINGS: Record<Arrival['standing'], string> = {
  new: 'New here.',
  same: 'Here already, and the same.',
  behind: 'This copy is behind the one here, which has all of it and more.',
  ahead: 'This copy is ahead of the one here. Undo takes an update back.',
  'both-changed':
    'This copy and the one here have both changed. They cannot be merged, so choose. Undo takes a replacement back.',
};

type Fate = 'add' | 'replace' | 'beside' | 'leave';

/** The first is the one that loses nothing. */
const CHOICES: Record<Arrival['standing'], [Fate, string][]> = {
  new: [],
  same: [],
  behind: [['beside', 'Add it beside the one here']],
  ahead: [['replace', 'Update']],
  'both-changed': [
    ['beside', 'Keep both'],
    ['replace', 'Use this copy'],
    ['leave', 'Keep the one here'],
  ],
};

function ArrivalCard({
  arrival: { theirs, ours, standing },
  off,
  onChoose,
}: {
  arrival: Arrival;
  off: boolean;
  onChoose: (fate: Fate) => void;
}) {
  return (
    <li class="board">
      <b>{inSentence(campaignName(theirs.head))}</b>
      <p>{STANDINGS[standing]}</p>
      {ours && standing !== 'same' ? (
        <div class="copies">
          <p>
            <b>This copy</b> <CopyFacts campaign={theirs} />
          </p>
          <p>
            <b>The one here</b> <CopyFacts campaign={ours} />
          </p>
        </div>
      ) : (
        <CopyFacts campaign={theirs} />
      )}
      {CHOICES[standing].length > 0 && (
        <div class="buttons">
          {CHOICES[standing].map(([fate, label], index) => (
            <Button
              kind={index || standing === 'behind' ? undefined : 'primary'}
              off={off}
              onClick={() => onChoose(fate)}
            >
              {label}
            </Button>
          ))}
        </div>
      )}
    </li>
  );
}

/** Where copies of campaigns meet, wherever they come from. */
export function ImportPreview({ backup: { campaigns, leftOut }, title }: { backup: Backup; title: string }) {
  const saved = useStore($saved);
  const [settled, setSettled] = useState<Campaign[]>([]);
  const [isSaving, setSaving] = useState(false);
  const [problem, setProblem] = useState('');
  const here = new Map(saved.map((item) => [item.id, item]));
  // The one that was played last is saved last, and so opens.
  const arrivals = campaigns
    .filter((copy) => !settled.includes(copy))
    .sort((a, b) => a.head.playedAt - b.head.playedAt)
    .map((copy) => arrivalOf(copy, here));
  const fresh = arrivals.filter(({ standing }) => standing === 'new');

  function carryOut({ theirs, ours }: Arrival, fate: Fate) {
    if (fate === 'leave') return null;
    // What could not be read is never written over.
    const isTaken =
      !!here.get(theirs.head.id)?.unreadable.length || $troubles.get().some(([id]) => id === theirs.head.id);
    if (fate === 'beside' || (fate === 'add' && isTaken)) return takeIn(asSeparate(theirs, newId()));
    return takeIn(theirs, ours);
  }

  async function settle(chosen: Arrival[], fate: Fate) {
    setSaving(true);
    for (const arrival of chosen) {
      const failure = await carryOut(arrival, fate);
      if (failure) {
        setProblem(
          `${quotedName(arrival.theirs.head)} was not saved. ${failure.trouble ? TROUBLES[failure.trouble] : `${failure.problem}.`}`,
        );
        setSaving(false);
        return;
      }
      saves.letGo(arrival.theirs);
      setSettled((earlier) => [...earlier, arrival.theirs]);
    }
    setSaving(false);
    setProblem('');
    if (
      arrivals.every((arrival) => chosen.includes(arrival) || ['same', 'behind'].includes(arrival.standing))
    )
      dismissOffered();
  }

  return (
    <Dialog
      title={arrivals.some(({ standing }) => standing !== 'same') ? title : 'Nothing to import'}
      onClose={dismissOffered}
    >
      {!campaigns.length && <p>This backup holds no campaigns.</p>}
      <ul class="plain-list arrivals">
        {arrivals.toReversed().map((arrival) => (
          <ArrivalCard
            key={arrival.theirs.head.id}
            arrival={arrival}
            off={isSaving}
            onChoose={(fate) => settle([arrival], fate)}
          />
        ))}
      </ul>
      {leftOut > 0 && <p>It also has {count(leftOut, 'damaged piece')}, which cannot be opened.</p>}
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
      {fresh.length > 0 && (
        <Button kind="primary" off={isSaving} onClick={() => settle(fresh, 'add')}>
          {isSaving ? 'Saving…' : `Add ${count(fresh.length, 'campaign')}`}
        </Button>
      )}
    </Dialog>
  );
}
