import { OnDemand } from '@/ui/OnDemand.tsx';
import './qr-code.css';

/** A QR code can hold 2,953, but past this its dots are too fine to scan from a phone's screen. */
export const MAX_QR_LENGTH = 1800;

function Dots({ data, size }: { data: boolean[][]; size: number }) {
  const dots = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join('');
  return (
    <svg
      class="qr"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label="QR code of the link"
      shape-rendering="crispEdges"
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={dots} fill="#000" />
    </svg>
  );
}

const loadEncoder = () => import('uqr');

export const QrCode = ({ text }: { text: string }) => (
  <OnDemand load={loadEncoder}>
    {({ encode }) => <Dots {...encode(text, { ecc: 'L', border: 4 })} />}
  </OnDemand>
);
