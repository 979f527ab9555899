import { useRef } from 'preact/hooks';
import { Button } from '@/ui/Button.tsx';
import { exportBackup } from './state/backups.ts';
import { closeDialog } from './state/dialog.ts';
import { $offered } from './state/incoming.ts';

export const ExportBackup = () => <Button onClick={exportBackup}>Export backup</Button>;

export function ImportBackup() {
  const picker = useRef<HTMLInputElement>(null);
  function pick(input: HTMLInputElement) {
    const [file] = input.files ?? [];
    if (file) {
      closeDialog();
      $offered.set({ file });
    }
    // Picking the same file again must count as a change.
    input.value = '';
  }
  return (
    <>
      <Button onClick={() => picker.current?.click()}>Import backup</Button>
      <input ref={picker} type="file" hidden onChange={(event) => pick(event.currentTarget)} />
    </>
  );
}
