import type { ReactNode } from 'react';
import { countOf } from '../../util/text.ts';
import type { EditedPack } from '../screens.ts';

interface Props {
  readonly edited: EditedPack;
  readonly onPress: (pack: object) => void;
  readonly children: ReactNode;
}

/** Under the rules editor: the button that takes the pack, once it has no mistake. */
export function PackButton({ edited: { pack, mistakes }, onPress, children }: Props): ReactNode {
  return (
    <div className="stack form-foot">
      <button type="button" className="primary" disabled={!pack} onClick={() => pack && onPress(pack)}>
        {mistakes > 0 ? `Mend ${countOf(mistakes, 'mistake')} first` : children}
      </button>
    </div>
  );
}
