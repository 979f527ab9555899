import { differences, spelledOut, type HouseRules } from '@/rules/house-rules.ts';
import { Button } from '@/ui/Button.tsx';
import { HouseRuleLine } from '@/house-rules/HouseRuleLine.tsx';
import { $campaign, $displacedRules } from './state/campaigns.ts';
import { requestTime } from './state/time.ts';

export const DisplacedRules = ({ chosen }: { chosen: HouseRules }) => (
  <div class="house-note" role="status">
    <b>This campaign has its own rules, and the book now follows them.</b> In the book you had chosen:
    {differences(chosen, $campaign.get().head.houseRules).map((id) => (
      <HouseRuleLine id={id} houseRules={chosen} />
    ))}
    <div class="actions">
      <Button kind="quiet" onClick={() => requestTime({ houseRules: spelledOut(chosen) })}>
        Use those in this campaign
      </Button>
      <Button kind="quiet" onClick={() => $displacedRules.set(null)}>
        Keep the campaign’s
      </Button>
    </div>
  </div>
);
