import { useState } from 'preact/hooks';
import { Button } from '@/ui/Button.tsx';
import { Dialog } from '../controls/Dialog.tsx';
import { $longExport, type Export } from '../state/backups.ts';

export function LongExportDialog({ files, hand, noteDone }: Export) {
  const [handed, setHanded] = useState<File[]>([]);
  const next = files.find((file) => !handed.includes(file));

  async function save(file: File) {
    if (!(await hand(file))) return;
    setHanded((earlier) => [...earlier, file]);
    if (files.every((each) => each === file || handed.includes(each))) noteDone();
  }

  return (
    <Dialog title={`This backup is ${files.length} files`} onClose={() => $longExport.set(null)}>
      <p>It is too large for one. Save each of them, and keep them together.</p>
      {files.map((file, index) => (
        <Button kind={file === next ? 'primary' : undefined} onClick={() => save(file)}>
          Save file {index + 1} of {files.length}
          {handed.includes(file) && ' again'}
        </Button>
      ))}
      <p role="status">
        {next
          ? 'The backup is not whole until you have every file.'
          : 'That is all of them. Import them one at a time.'}
      </p>
    </Dialog>
  );
}
