import './writing.css';

/** The props of a text that is being edited. */
export interface Typing {
  value: string;
  onText: (text: string, field: EventTarget) => void;
}

interface Props extends Typing {
  label: string;
  prompt: string;
  /** A line break becomes a space. */
  isOneLine?: boolean;
  takesFocus?: boolean;
  onFocus?: () => void;
}

const focus = (field: HTMLElement | null) => field?.focus();

/** A field that is set like the text around it, and is as tall as its words. A hidden copy of them gives it that height. */
export const Writing = ({ label, prompt, value, onText, isOneLine, takesFocus, onFocus }: Props) => (
  <span class="writing" data-copy={`${value || prompt} `}>
    <textarea
      ref={takesFocus ? focus : undefined}
      rows={1}
      dir="auto"
      aria-label={label}
      placeholder={prompt}
      value={value}
      onFocus={onFocus}
      onInput={({ currentTarget }) =>
        onText(isOneLine ? currentTarget.value.replace(/\n/g, ' ') : currentTarget.value, currentTarget)
      }
    />
  </span>
);
