import { dequal } from 'dequal/lite';
import { Undo2 } from 'lucide-react';
import { useState, type ComponentType, type ReactNode } from 'react';
import type { SharedCommand } from '../../campaign/command-schema.ts';
import type { View } from '../../campaign/view.ts';
import type { Position } from '../../engine/views/board.ts';
import type { Line } from '../../engine/views/lines.ts';
import { LIMITS } from '../../engine/vocabulary/limits.ts';
import { posting, Refused } from '../api/request.ts';
import { usePosting } from '../api/use-posting.ts';
import { CommandForm } from '../campaign/commands.tsx';
import { useDraft } from '../campaign/drafts.ts';
import { useSeatContext } from '../campaign/seat-context.ts';
import type { EditorProps } from '../screens.ts';
import { Dialog } from '../ui/dialogs/dialog.tsx';
import { DraftNote } from '../ui/forms/draft-note.tsx';
import { Field, Form } from '../ui/forms/form.tsx';
import { NumberField } from '../ui/forms/number-field.tsx';
import { Segments } from '../ui/forms/segments.tsx';
import type { Editable, Stroke } from '../ui/map/strokes.ts';
import { opensPlay } from './edit-the-map.tsx';
import { merged } from './merge.ts';
import '../styles/position-form.css';

interface Props<Draft> extends EditorProps {
  /** The board now. */
  readonly position: Draft;
  /** The parts of the editor, by name. One shows at a time. */
  readonly layers: Readonly<Record<string, ComponentType<Editable<Draft>>>>;
}

type Edit = Extract<SharedCommand, { do: 'edit-map' }>;

/** An edit with its lines for the chronicle, or with none if it settles something and so cannot be tried out. */
interface Trial {
  readonly edit: Edit;
  readonly lines: readonly Line[] | null;
}

/** What the editors of all rule sets share: the draft, the round, the reason and a last look before saving. */
export function PositionForm<Draft extends Position>({ position, layers, done }: Props<Draft>): ReactNode {
  const { campaign, token, view } = useSeatContext();
  // The board that the edit began on is kept with it, so that it can be made again on one that has moved on.
  const kept = useDraft('position', { base: position, draft: position });
  const { base, draft } = kept.value;
  const [earlier, setEarlier] = useState<readonly Draft[]>([]);
  const [shown, show] = useState(Object.keys(layers)[0] ?? '');
  const [trial, setTrial] = useState<Trial>();
  const [tried, setTried] = useState<Draft>();
  const { send, busy, error } = usePosting();
  const change = (stroke: Stroke<Draft>): void => {
    setEarlier([...earlier, draft]);
    kept.change((now) => ({ ...now, draft: stroke(now.draft) }));
  };
  const takeBack = (): void => {
    kept.change((now) => ({ ...now, draft: earlier.at(-1) ?? now.draft }));
    setEarlier(earlier.slice(0, -1));
  };
  const discard = (): void => {
    kept.discard();
    setEarlier([]);
  };
  const stale = !dequal(base, position);
  const Layer = layers[shown];

  const tryOut = async (edit: Edit): Promise<Trial> => {
    try {
      const { latest } = await posting<View>(`/campaigns/${campaign}/preview`, token, edit)();
      return { edit, lines: latest.lines };
    } catch (failure) {
      if (failure instanceof Refused && failure.refusal.code === 'no-preview') return { edit, lines: null };
      throw failure;
    }
  };
  const catchUp = (): void => {
    kept.change(() => ({ base: position, draft: merged(base, draft, position) }));
    setEarlier(earlier.map((one) => merged(base, one, position)));
    setTrial(undefined);
  };

  return (
    <div className="position-form">
      <DraftNote draft={{ ...kept, discard }} />
      <Form
        // A refusal is about the draft that was tried, and goes with the next change.
        progress={{ busy, error: dequal(tried, draft) ? error : null }}
        submit="Review the changes"
        onSubmit={(answers) => {
          const edit = { do: 'edit-map', position: draft, reason: answers.text('reason') } as const;
          setTried(draft);
          if (stale) setTrial({ edit, lines: null });
          else send(() => tryOut(edit), setTrial);
        }}
      >
        <div className="layers">
          <Segments label="What to change" values={Object.keys(layers)} value={shown} onChange={show}>
            {(name) => name}
          </Segments>
          <button
            type="button"
            className="icon"
            aria-label="Take back the last change"
            disabled={earlier.length === 0}
            onClick={takeBack}
          >
            <Undo2 />
          </button>
        </div>
        {Layer && <Layer draft={draft} change={change} />}
        <div className="round-and-reason">
          <NumberField
            label={view.roundWord}
            value={draft.round}
            min={1}
            max={LIMITS.rounds}
            onChange={(round) => change((now) => ({ ...now, round }))}
          />
          <Field label="The reason, for all to read" name="reason" required maxLength={LIMITS.reasonLength} />
        </div>
      </Form>
      {trial && (
        <Dialog title={stale ? 'Play has moved on' : 'A last look'} onClose={() => setTrial(undefined)}>
          {stale ? (
            <CatchUp onClick={catchUp} />
          ) : (
            <Review
              {...trial}
              opening={opensPlay(view)}
              done={() => {
                discard();
                done();
              }}
            />
          )}
        </Dialog>
      )}
    </div>
  );
}

function CatchUp({ onClick }: { readonly onClick: () => void }): ReactNode {
  return (
    <>
      <p role="alert">
        The board has changed since you began this edit, and saving yours would undo somebody’s move.
      </p>
      <button type="button" className="primary" onClick={onClick}>
        Make my changes on the new board
      </button>
    </>
  );
}

function Review({
  edit,
  lines,
  opening,
  done,
}: Trial & EditorProps & { readonly opening: boolean }): ReactNode {
  return (
    <CommandForm
      submit={opening ? 'Start play from here' : 'Save the map'}
      danger={!lines}
      command={() => edit}
      then={done}
    >
      {lines ? (
        <>
          <p className="hint">The chronicle will say:</p>
          <ul className="changes">
            {lines.map(({ text }, index) => (
              <li key={index}>{text}</li>
            ))}
          </ul>
        </>
      ) : (
        <p className="refusal">
          This board settles something at once: it names a winner, or sets dice rolling. Only a rewind can
          take that back.
        </p>
      )}
    </CommandForm>
  );
}
