import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { Citation } from '@/rules/outcome.ts';
import { count } from '@/rules/words.ts';
import { Because } from '@/ui/Because.tsx';
import './result.css';

interface Props {
  because: Citation[];
  details?: ComponentChildren;
  /** What can be done with the answer. */
  children: ComponentChildren;
}

/** One line of why, then a row of actions. The full reasons unfold below that row, so that it never moves. */
export function Reasons({ because, details, children }: Props) {
  const [open, setOpen] = useState(false);
  const rest = because.slice(1);
  const rulings = new Set(rest.flatMap((citation) => citation.rulings)).size;
  const hasMore = rest.length > 0 || !!details;
  return (
    <div class="reasons">
      <Because citations={because.slice(0, 1)} />
      <p class="actions">
        {hasMore && (
          <button
            type="button"
            class="button quiet unfold"
            aria-expanded={open}
            onClick={() => setOpen(!open)}
          >
            {rulings ? `Why (${count(rulings, 'ruling')})` : 'Why'}
          </button>
        )}
        {children}
      </p>
      {hasMore && open && (
        <div class="unfolded">
          {details}
          <Because citations={rest} />
        </div>
      )}
    </div>
  );
}

export const CopyLink = ({ to, label = 'Copy link to result' }: { to: string; label?: string }) => (
  <button type="button" class="button quiet" data-copy-link={to} aria-label={label}>
    Copy link
  </button>
);

export const Facts = ({ facts }: { facts: Record<string, string> }) => (
  <dl class="facts">
    {Object.entries(facts).map(([name, value]) => (
      <div>
        <dt>{name}</dt> <dd>{value}</dd>{' '}
      </div>
    ))}
  </dl>
);
