import type { ReactNode } from 'react';
import { Dock } from '../campaign/dock.tsx';
import { MusterGround } from '../campaign/muster.tsx';
import { TurnSteps } from './turn-steps.tsx';

export function Theatre(): ReactNode {
  return (
    <>
      <MusterGround />
      <Dock>
        <TurnSteps />
      </Dock>
    </>
  );
}
