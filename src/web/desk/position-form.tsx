import { dequal } from 'dequal/lite';
import { Undo2 } from 'lucide-react';
import { useState, type ComponentType, type ReactNode } from 'react';
import { LIMITS } from '../../engine/limits.ts';
import type { Line, Position } from '../../engine/rule-set.ts';
import type { View } from '../../engine/view.ts';
import { posting, Refused } from '../api/request.ts';
import { usePosting } from '../api/use-posting.ts';
import { CommandForm } from '../campaign/commands.tsx';
import { useTable } from '../campaign/table.ts';
import type { EditorProps } from '../screens.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Field, Form } from '../ui/form.tsx';
import { NumberField } from '../ui/number-field.tsx';
import { Segments } from '../ui/segments.tsx';
import type { Editable, Stroke } from '../ui/strokes.ts';
import { opensPlay } from './edit-the-map.tsx';
import '../styles/position-form.css';

interface Props<Draft> extends EditorProps {
  /** The board now. */
  readonly position: Draft;
  /** The parts of the editor, by name. One shows at a time. */
  readonly layers: Readonly<Record<string, ComponentType<Editable<Draft>>>>;
}

interface Edit {
  readonly do: 'edit-map';
  readonly position: Position;
  readonly reason: string;
}

/** An edit with its lines for the chronicle, or with none if it settles something and so cannot be tried out. */
interface Trial {
  readonly edit: Edit;
  readonly lines: readonly Line[] | null;
}

/** What the editors of all rule sets share: the draft, the round, the reason and a last look before saving. */
export function PositionForm<Draft extends Position>({ position, layers, done }: Props<Draft>): ReactNode {
  const { campaign, token, view, screens } = useTable();
  const [base, setBase] = useState(position);
  // Kept as strokes, so that one can be taken back, and all can be made again on a board that has moved on.
  const [strokes, setStrokes] = useState<readonly Stroke<Draft>[]>([]);
  const [shown, show] = useState(Object.keys(layers)[0] ?? '');
  const [trial, setTrial] = useState<Trial>();
  const [tried, setTried] = useState(strokes);
  const { send, busy, error } = usePosting();
  const draft = strokes.reduce((now, stroke) => stroke(now), base);
  const change = (stroke: Stroke<Draft>): void => setStrokes((earlier) => [...earlier, stroke]);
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
    setBase(position);
    setTrial(undefined);
  };

  return (
    <div className="position-form">
      <Form
        // A refusal is about the draft that was tried, and goes with the next change.
        progress={{ busy, error: tried === strokes ? error : null }}
        submit="Review the changes"
        onSubmit={(answers) => {
          const edit = { do: 'edit-map', position: draft, reason: answers.text('reason') } as const;
          setTried(strokes);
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
            disabled={strokes.length === 0}
            onClick={() => setStrokes(strokes.slice(0, -1))}
          >
            <Undo2 />
          </button>
        </div>
        {Layer && <Layer draft={draft} change={change} />}
        <div className="round-and-reason">
          <NumberField
            label={screens.roundWord}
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
            <Review {...trial} opening={opensPlay(view)} done={done} />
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
        The board has changed since you opened the editor, and saving yours would undo somebody’s move.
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
