import { inSentence } from '@/rules/words.ts';
import { Button } from '@/ui/Button.tsx';
import { campaignName, type Campaign } from '../model/campaign.ts';
import { differencesBetween } from '../model/differences.ts';
import type { Arrival } from '../storage/arrival.ts';
import { CopyFacts } from './CopyFacts.tsx';
import { earlierInWords } from './EarlierCopies.tsx';
import { inList } from './in-list.ts';
import { hasSetAside } from '../model/lineage.ts';

const KEPT = 'The one here is then kept whole under Campaigns, as an earlier copy.';

const STANDINGS: Record<Arrival['standing'], string> = {
  new: 'New here.',
  same: 'Here already, and the same.',
  behind: `The one here came after this copy. Keep both to go back to this copy. ${KEPT}`,
  ahead: 'This copy is ahead of the one here. Undo takes an update back.',
  'both-changed': `This copy and the one here have both changed. Keep both to carry on with this copy. ${KEPT}`,
};

const WENT_BACK = `On the other device you chose this copy over play that is here. Update makes the same choice. ${KEPT}`;

export type Fate = 'add' | 'update' | 'keep-both' | 'leave';

const LABELS: Record<Fate, string> = {
  add: 'Add',
  update: 'Update',
  'keep-both': 'Keep both',
  leave: 'Keep the one here',
};

/** The first is the likelier. */
const CHOICES: Record<Arrival['standing'], Fate[]> = {
  new: [],
  same: [],
  behind: ['leave', 'keep-both'],
  ahead: ['update'],
  'both-changed': ['keep-both', 'leave'],
};

function Comparison({ ours, theirs }: { ours: Campaign; theirs: Campaign }) {
  const { onlyThere, onlyHere, changed } = differencesBetween(ours, theirs);
  const lists = { 'Only in this copy': onlyThere, 'Only in the one here': onlyHere, 'Not the same': changed };
  return (
    <>
      {Object.entries(lists).map(
        ([name, items]) =>
          items.length > 0 && (
            <p>
              <b>{name}:</b> {inList(items)}.
            </p>
          ),
      )}
      <div class="copies">
        <p>
          <b>This copy, arriving</b> <CopyFacts campaign={theirs} />
        </p>
        <p>
          <b>The one here</b> <CopyFacts campaign={ours} />
        </p>
      </div>
    </>
  );
}

interface Props {
  arrival: Arrival;
  off: boolean;
  onChoose: (fate: Fate) => void;
}

export const ArrivalCard = ({ arrival: { theirs, ours, standing }, off, onChoose }: Props) => (
  <li class="board">
    <b>
      {theirs.head.earlier
        ? `An earlier copy: ${earlierInWords(theirs.head)}`
        : inSentence(campaignName(theirs.head))}
    </b>
    <p>{ours && standing === 'ahead' && hasSetAside(ours, theirs) ? WENT_BACK : STANDINGS[standing]}</p>
    {ours && standing !== 'same' ? (
      <Comparison ours={ours} theirs={theirs} />
    ) : (
      <CopyFacts campaign={theirs} />
    )}
    {CHOICES[standing].length > 0 && (
      <div class="buttons">
        {CHOICES[standing].map((fate, index) => (
          <Button kind={index ? undefined : 'primary'} off={off} onClick={() => onChoose(fate)}>
            {LABELS[fate]}
          </Button>
        ))}
      </div>
    )}
  </li>
);
