import { Printer } from 'lucide-react';
import type { ReactNode } from 'react';

/** Prints the page or, while one is open, the dialog. */
export function PrintButton(): ReactNode {
  return (
    <button type="button" onClick={() => print()}>
      <Printer /> Print
    </button>
  );
}
