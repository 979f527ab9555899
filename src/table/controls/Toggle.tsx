import type { ComponentChildren } from 'preact';
import './toggle.css';

interface Props {
  checked: boolean;
  off?: boolean;
  onToggle: (checked: boolean) => void;
  children: ComponentChildren;
}

export const Toggle = ({ checked, off, onToggle, children }: Props) => (
  <label class="toggle">
    <input
      type="checkbox"
      checked={checked}
      disabled={off}
      onChange={(event) => onToggle(event.currentTarget.checked)}
    />
    <span>{children}</span>
  </label>
);
