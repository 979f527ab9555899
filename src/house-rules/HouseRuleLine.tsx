import { rulingHref } from '@/lib/links.ts';
import { houseRuleInWords, type HouseRuleId, type HouseRules } from '@/rules/house-rules.ts';

export const HouseRuleLine = ({ id, houseRules }: { id: HouseRuleId; houseRules: HouseRules }) => (
  <p>
    <a class="ruling-link" href={rulingHref(id)}>
      {id in houseRules ? 'House rule' : 'Default'}
    </a>
    : {houseRuleInWords(id, houseRules)}.
  </p>
);
