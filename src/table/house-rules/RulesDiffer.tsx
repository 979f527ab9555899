import { $ownRules, NO_OWN_RULES } from '@/house-rules/own.ts';
import { areSameRules } from '@/house-rules/table-rules.ts';
import { Button } from '@/ui/Button.tsx';
import { useAfterHydration } from '@/ui/use-after-hydration.ts';
import type { Head } from '../model/campaign.ts';
import { $dialog } from '../state/dialog.ts';
import './campaign-rules.css';

/** One quiet line, for as long as the campaign's house rules are not those of the book on this device. */
export function RulesDiffer({ head }: { head: Head }) {
  return areSameRules(head, useAfterHydration($ownRules, NO_OWN_RULES)) ? null : (
    <div class="rules-differ">
      <Button kind="quiet" onClick={() => $dialog.set({ name: 'house-rules' })}>
        This campaign’s house rules differ from the book’s ›
      </Button>
    </div>
  );
}
