import type { ComponentChild } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { $inputs } from '@/house-rules/in-force.ts';
import { rowAnchor } from '@/lib/links.ts';
import type { RuleId } from '@/rules/ids.ts';
import { OnDemand } from '@/ui/OnDemand.tsx';
import './planning.css';

interface Props<Module> {
  rule: RuleId;
  label: string;
  load: () => Promise<Module>;
  children: (module: Module) => ComponentChild;
  /** Whether a link is about this planner, on a page that has others. */
  isMeant?: (query: URLSearchParams) => boolean;
}

/** The planner under a sizing calculator. It starts open for a link that holds rates, or a wish. */
export function Planning<Module>({ rule, label, load, children, isMeant = () => true }: Props<Module>) {
  const [open, setOpen] = useState(false);
  const anchor = rowAnchor(rule, 'plan');

  useLayoutEffect(() => {
    const query = $inputs.get();
    if (location.hash.endsWith('--plan')) setOpen(location.hash === `#${anchor}`);
    else if ([...query.keys()].some((name) => /-rate$|^plan-|^now-ticks$/.test(name)))
      setOpen(document.querySelectorAll('.planning').length === 1 || isMeant(query));
  }, []);

  return (
    <div class="planning live" id={anchor}>
      <button type="button" class="unfold" aria-expanded={open} onClick={() => setOpen(!open)}>
        {label}
      </button>
      {open && <OnDemand load={load}>{children}</OnDemand>}
    </div>
  );
}
