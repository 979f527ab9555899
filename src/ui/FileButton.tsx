import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import { Button } from './Button.tsx';

/** A button that asks for one file. */
export function FileButton({
  onFile,
  children,
}: {
  onFile: (file: File) => void;
  children: ComponentChildren;
}) {
  const picker = useRef<HTMLInputElement>(null);
  function pick(input: HTMLInputElement) {
    const [file] = input.files ?? [];
    if (file) onFile(file);
    // Picking the same file again must count as a change.
    input.value = '';
  }
  return (
    <>
      <Button onClick={() => picker.current?.click()}>{children}</Button>
      <input ref={picker} type="file" hidden onChange={(event) => pick(event.currentTarget)} />
    </>
  );
}
