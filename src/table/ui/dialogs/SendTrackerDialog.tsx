import { useStore } from '@nanostores/preact';
import { copy } from '@/share/copy.ts';
import { jsonFile, shareOrDownload } from '@/share/download.ts';
import { MAX_QR_LENGTH, QrCode } from '@/share/QrCode.tsx';
import { Button } from '@/ui/Button.tsx';
import type { Head } from '../../model/campaign.ts';
import { toShare } from '../../model/shared-tracker.ts';
import type { Tracker } from '../../model/tracker.ts';
import { writeSave } from '../../storage/envelope.ts';
import { Dialog } from '../controls/Dialog.tsx';
import { isThisComputerOnly, useLink } from '../controls/use-link.ts';
import { $safari } from '../state/backups.ts';
import { closeDialog } from '../state/dialog.ts';

export function SendTrackerDialog({ tracker, head }: { tracker: Tracker; head: Head }) {
  const shared = toShare(tracker, head);
  const link = useLink('table/', shared);
  const isSafariApp = useStore($safari)?.isApp;
  const fitsQr = link && link.length <= MAX_QR_LENGTH;
  const leadsWithFile = isSafariApp || !fitsQr;
  const sendFile = () => shareOrDownload(jsonFile('parley-tracker', writeSave('parcel', shared)));
  return (
    <Dialog title="Move to my other device" onClose={closeDialog}>
      <p>Everything, with its people, your notes and hidden clocks. Keep it from the players.</p>
      {!leadsWithFile && <QrCode text={link} />}
      {!fitsQr && link !== undefined && (
        <p role="status">This tracker is too long for {link ? 'a QR code' : 'a link'}.</p>
      )}
      {link !== undefined && (
        <div class="buttons">
          <Button kind={leadsWithFile ? 'primary' : undefined} onClick={sendFile}>
            Send the file
          </Button>
          {link && (
            <Button kind={leadsWithFile ? undefined : 'primary'} onClick={() => copy(link, 'Link')}>
              Copy link
            </Button>
          )}
        </div>
      )}
      <p class="hint">
        Open the file on the other device with “Import backup”. Parley on an iPhone’s Home Screen needs the
        file, since a link opens in Safari, whose saves are separate.
      </p>
      <p class="hint">
        The data is in the link itself, and no server sees it. It is a copy, and will not follow later
        changes.
        {isThisComputerOnly() &&
          ' This site is served to this computer only, so another device needs the file.'}
      </p>
    </Dialog>
  );
}
