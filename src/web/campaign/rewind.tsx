import { Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ChroniclePage } from '../../service/answers.ts';
import { countOf } from '../../util/text.ts';
import { CommandDialog } from './commands.tsx';
import { Lines } from './lines.tsx';
import { ReasonField } from './reason-field.tsx';

interface Props {
  readonly to: number;
  readonly lines: ChroniclePage['entries'][number]['lines'];
  /** How many steps of play have followed it. */
  readonly voids: number;
  readonly then: () => void;
}

export function Rewind({ to, lines, voids, then }: Props): ReactNode {
  return (
    <div className="row">
      <CommandDialog
        label={
          <>
            <Undo2 /> Rewind to here
          </>
        }
        look="quiet"
        title={`Rewind to entry ${to}?`}
        submit={`Void ${countOf(voids, 'step')}`}
        danger
        command={(answers) => ({ do: 'rewind', to, reason: answers.text('reason') })}
        then={then}
      >
        <p>Play goes on from just after this:</p>
        <div className="ruling">
          <Lines lines={lines} />
        </div>
        <p className="hint">
          What has been played since stays in the chronicle, struck through, and its dice are rolled again.
          Anybody who has joined since must join again. You can undo the rewind until somebody plays on.
        </p>
        <ReasonField />
      </CommandDialog>
    </div>
  );
}
