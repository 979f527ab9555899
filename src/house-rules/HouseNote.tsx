import { useRef, useState } from 'preact/hooks';
import { defaultOf, differences, type HouseRuleId, type HouseRules } from '@/rules/house-rules.ts';
import type { RulingId } from '@/rules/ids.ts';
import { Button } from '@/ui/Button.tsx';
import { HouseRuleLine } from './HouseRuleLine.tsx';
import { $ownHouseRules, chooseHouseRules } from '@/ui/own-house-rules.ts';
import { playBy } from '@/address/query.ts';
import { useAfterHydration } from '@/address/use-query.ts';

const NONE: HouseRules = {};

interface Props {
  game: string;
  houseRules: HouseRules;
  /** Those that the answer leans on. */
  rulings: RulingId[];
}

/** Which house rules an answer leans on, and where the reader's own would give another. */
export function HouseNote({ game, houseRules, rulings }: Props) {
  const own = useAfterHydration($ownHouseRules, NONE);
  const [givenUp, setGivenUp] = useState<HouseRules>();
  const note = useRef<HTMLDivElement>(null);
  const cited = (id: HouseRuleId) => rulings.includes(id);
  const used = differences(houseRules, NONE).filter(cited);
  const ownDiffer = differences(houseRules, own, game).some(cited);
  const hasOwn = differences(own, NONE, game).length > 0;
  if (!used.length && !ownDiffer && !givenUp) return null;

  /** The reader's own are given up on this device. A link's are only left out of this page. */
  function backToDefaults() {
    const defaults = Object.fromEntries(used.map((id) => [id, defaultOf(id)]));
    note.current?.focus();
    if (differences(houseRules, own, game).length) return playBy({ ...houseRules, ...defaults });
    setGivenUp(own);
    chooseHouseRules({ ...own, ...defaults });
    playBy(null);
  }

  function backToOwn() {
    note.current?.focus();
    if (givenUp) chooseHouseRules(givenUp);
    setGivenUp(undefined);
    playBy(null);
  }

  return (
    <div ref={note} class={used.length ? 'house-note' : 'house-note screen-only'} tabIndex={-1}>
      {used.map((id) => (
        <HouseRuleLine id={id} houseRules={houseRules} />
      ))}
      {givenUp && !used.length && <p>This device is back to the default here.</p>}
      {ownDiffer && (
        <p class="screen-only">
          {hasOwn
            ? `Your own house rules differ from ${used.length ? 'these' : 'the defaults used here'}.`
            : 'Your own rules differ: they are the defaults.'}
        </p>
      )}
      <div class="actions screen-only">
        {used.length > 0 && (
          <Button kind="quiet" onClick={backToDefaults}>
            Use the defaults
          </Button>
        )}
        {(givenUp || (ownDiffer && hasOwn)) && (
          <Button key="own" kind="quiet" onClick={backToOwn}>
            Use my own
          </Button>
        )}
      </div>
    </div>
  );
}
