import { inSentence } from '@/rules/words.ts';
import { Button } from '@/ui/Button.tsx';
import { campaignName, type Campaign } from '../model/campaign.ts';
import { differencesBetween } from '../model/differences.ts';
import type { Arrival } from '../storage/arrival.ts';
import { CopyFacts } from './CopyFacts.tsx';
import { earlierInWords } from './EarlierCopyNotice.tsx';
import { inList } from './in-list.ts';

const SET_ASIDE = 'If you use this copy, the one here is set aside under Campaigns.';

const STANDINGS: Record<Arrival['standing'], string> = {
  new: 'New here.',
  same: 'Here already, and the same.',
  behind: `The one here came after this copy. ${SET_ASIDE}`,
  ahead: 'This copy came after the one here. Undo takes an update back.',
  'both-changed': `This copy and the one here may each have play that the other lacks. ${SET_ASIDE}`,
};

export type Fate = 'add' | 'update' | 'use' | 'leave';

const LABELS: Record<Fate, string> = {
  add: 'Add',
  update: 'Update',
  use: 'Use this copy',
  leave: 'Keep the one here',
};

/** The choices for each standing. The one that the GM more likely wants comes first, and is the primary button. */
const CHOICES: Record<Arrival['standing'], Fate[]> = {
  new: [],
  same: [],
  behind: ['leave', 'use'],
  ahead: ['update'],
  'both-changed': ['use', 'leave'],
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
    <p>{STANDINGS[standing]}</p>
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
