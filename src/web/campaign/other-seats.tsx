import { ArrowLeftRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { INVITATION } from '../../engine/seat.ts';
import { takeSeat, useKeyring, type Key } from '../api/keyring.ts';
import { useTable } from './table.ts';

/** The campaign's other seats whose links this browser holds: an organiser who plays, or a shared phone. */
export function useOtherSeats(): Key[] {
  const { campaign, token } = useTable();
  return useKeyring().keys.filter(
    (key) =>
      key.campaign === campaign && key.token !== token && key.seat !== undefined && key.seat !== INVITATION,
  );
}

export function OtherSeats(): ReactNode {
  return useOtherSeats().map((key) => (
    <button key={key.token} type="button" onClick={() => takeSeat(key)}>
      Go on as {key.holder}
    </button>
  ));
}

/** One tap hands a shared phone to a seat that is awaited. A secret is only ever shown in a dialog, so none is on view. */
export function PassThePhone(): ReactNode {
  const { awaited } = useTable().view;
  return (
    <div className="row">
      {useOtherSeats()
        .filter(({ seat = '' }) => awaited.from.includes(seat))
        .map((key) => (
          <button key={key.token} type="button" onClick={() => takeSeat(key)}>
            <ArrowLeftRight /> Switch to {key.holder}
          </button>
        ))}
    </div>
  );
}
