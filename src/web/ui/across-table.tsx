import { FlipVertical2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { PrintButton } from './print-button.tsx';

/** The two halves of a battle sheet. With the phone laid on the table, the first can be turned to face its player. */
export function AcrossTable({ children }: { readonly children: ReactNode }): ReactNode {
  const [facing, setFacing] = useState(false);
  return (
    <>
      <div className="halves" data-facing={facing}>
        {children}
      </div>
      <div className="row unprinted">
        <button type="button" aria-pressed={facing} onClick={() => setFacing(!facing)}>
          <FlipVertical2 /> Face to face
        </button>
        <PrintButton />
      </div>
    </>
  );
}
