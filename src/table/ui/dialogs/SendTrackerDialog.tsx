import { useStore } from '@nanostores/preact';
import { jsonFile, shareOrDownload } from '@/share/download.ts';
import type { Head } from '../../model/campaign.ts';
import { toShare } from '../../model/shared-tracker.ts';
import type { Tracker } from '../../model/tracker.ts';
import { writeSave } from '../../storage/envelope.ts';
import { Dialog } from '../controls/Dialog.tsx';
import { LinkOrFile } from '../controls/LinkOrFile.tsx';
import { useLink } from '../controls/use-link.ts';
import { $safari } from '../state/backups.ts';
import { closeDialog } from '../state/dialog.ts';

export function SendTrackerDialog({ tracker, head }: { tracker: Tracker; head: Head }) {
  const shared = toShare(tracker, head);
  const link = useLink('table/', shared);
  const isSafariApp = useStore($safari)?.isApp;
  const sendFile = () => shareOrDownload(jsonFile('parley-tracker', writeSave('parcel', shared)));
  return (
    <Dialog title="Move to my other device" onClose={closeDialog}>
      <p>Everything, with its people, your notes and hidden clocks. Keep it from the players.</p>
      <LinkOrFile link={link} fileLabel="Send the file" onFile={sendFile} prefersFile={isSafariApp} />
      <p class="hint">
        Open the file on the other device with “Import backup”. Parley on an iPhone’s Home Screen needs the
        file, since a link opens in Safari, whose saves are separate.
      </p>
      <p class="hint">
        The data is in the link itself, and no server sees it. It is a copy, and will not follow later
        changes.
      </p>
    </Dialog>
  );
}
