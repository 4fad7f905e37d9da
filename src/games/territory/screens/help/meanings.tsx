import type { ReactNode } from 'react';
import { ClauseLink } from '../../../../web/ui/clause.tsx';
import type { Tile } from '../../../shared/rules/tiles.ts';
import { useView } from '../seat-context.ts';

export function KindUse({
  kind,
}: {
  readonly kind: { readonly text: string; readonly clause: string } | undefined;
}): ReactNode {
  return (
    kind && (
      <>
        {kind.text || 'It has no rule of its own.'} <ClauseLink id={kind.clause} />{' '}
      </>
    )
  );
}

/** Why anybody would want this tile. */
export function TileWorth({ tile: { terrain, piece } }: { readonly tile: Tile }): ReactNode {
  const { grounds, buildings } = useView().legend;
  const kinds = [grounds[terrain], buildings[piece ?? '']].filter((kind) => kind?.text);
  return (
    kinds.length > 0 && (
      <p className="hint">
        {kinds.map((kind, index) => (
          <KindUse key={index} kind={kind} />
        ))}
      </p>
    )
  );
}
