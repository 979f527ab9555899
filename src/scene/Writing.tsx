import './scene.css';

/** The props of a text that is being edited. */
export interface Typing {
  value: string;
  onText: (text: string) => void;
}

interface Props extends Typing {
  label: string;
  prompt: string;
  /** A line break becomes a space. */
  isOneLine?: boolean;
  onFocus?: () => void;
}

/** A field that is set like the text around it, and is as tall as its words. A hidden copy of them gives it that height. */
export const Writing = ({ label, prompt, value, onText, isOneLine, onFocus }: Props) => (
  <span class="writing" data-copy={`${value || prompt} `}>
    <textarea
      rows={1}
      dir="auto"
      aria-label={label}
      placeholder={prompt}
      value={value}
      onFocus={onFocus}
      onInput={({ currentTarget }) =>
        onText(isOneLine ? currentTarget.value.replace(/\n/g, ' ') : currentTarget.value)
      }
    />
  </span>
);
