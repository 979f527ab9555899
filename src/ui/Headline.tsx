import type { ComponentChildren } from 'preact';
import './headline.css';

export const Headline = ({ children, note }: { children: ComponentChildren; note?: ComponentChildren }) => (
  <p class="headline stacked">
    {children}
    {note && (
      <>
        {' '}
        <small>{note}</small>
      </>
    )}
  </p>
);
