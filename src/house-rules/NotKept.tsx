import { useStore } from '@nanostores/preact';
import { $areRulesKept } from './own.ts';

const NOT_KEPT = 'This browser blocks storage, so it cannot keep house rules. A link can still carry them.';

export const NotKept = () => (
  <div role="status">{!useStore($areRulesKept) && <p class="problem">{NOT_KEPT}</p>}</div>
);
