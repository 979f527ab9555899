import type { ComponentChildren } from 'preact';
import { useTranslationGuard } from '@/ui/use-translation-guard.ts';
import './calculator.css';

interface Props {
  label: string;
  /** How to use it, where that is not plain from its controls. */
  hint?: string;
  /** A calculator with a table stays readable without JavaScript. One without is left out. */
  table?: ComponentChildren;
  controls?: ComponentChildren;
  /** Its `ResultPanel`, and any planner. */
  children: ComponentChildren;
}

export const Calculator = ({ label, hint, table, controls, children }: Props) => (
  <div
    ref={useTranslationGuard()}
    class={table ? 'calculator' : 'calculator live'}
    role="group"
    aria-label={label}
  >
    <div class="inputs">
      {table || (
        <p class="eyebrow">
          {label} {hint && <small>{hint}</small>}
        </p>
      )}
      {controls && <div class="controls live">{controls}</div>}
    </div>
    {children}
  </div>
);
