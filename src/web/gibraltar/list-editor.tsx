import { Plus, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { LIMITS } from '../../engine/limits.ts';
import { figure } from '../../engine/words.ts';
import { ClauseLink } from '../ui/clause.tsx';
import { Opener } from '../ui/dialog.tsx';
import { actorOf, Orders, useView } from './table.ts';

interface Row {
  readonly id?: string;
  readonly name: string;
  readonly points: string;
  readonly fast: boolean;
}

const BLANK: Row = { name: '', points: '', fast: false };

export function EditList(): ReactNode {
  const view = useView();
  const prompt = view.prompts['register-list'];
  const list = actorOf(view)?.list ?? [];
  if (!prompt) return null;
  return (
    <Opener label={list.length > 0 ? 'Change my list' : 'Register my list'} title="Your detachments" large>
      {(close) => (
        <ListForm
          most={prompt.points}
          before={list.map(({ id, name, points, fast }) => ({ id, name, points: String(points), fast }))}
          close={close}
        />
      )}
    </Opener>
  );
}

function ListForm({
  most,
  before,
  close,
}: {
  readonly most: number;
  readonly before: readonly Row[];
  readonly close: () => void;
}): ReactNode {
  const [rows, setRows] = useState(before.length > 0 ? before : [BLANK, BLANK, BLANK]);
  const change = (index: number, changes: Partial<Row>): void =>
    setRows(rows.with(index, { ...BLANK, ...rows[index], ...changes }));
  const filled = rows.filter(({ name, points }) => name.trim() !== '' || points !== '');
  const total = filled.reduce((sum, { points }) => sum + Number(points), 0);
  return (
    <Orders
      submit="Register the list"
      then={close}
      command={() => ({
        do: 'register-list',
        detachments: filled.map((row) => ({ ...row, points: Number(row.points) })),
      })}
    >
      <p className="hint">
        A detachment is fast if all of it moves, or is carried, at 20 cm or more. <ClauseLink id="G3" />
      </p>
      <div className="list-rows">
        <b aria-hidden>Detachment</b>
        <b aria-hidden>Points</b>
        <b aria-hidden>Fast</b>
        {rows.map((row, index) => (
          <div key={index} role="group" aria-label={`Detachment ${index + 1}`}>
            <input
              aria-label="Name"
              required={filled.includes(row)}
              maxLength={LIMITS.nameLength}
              value={row.name}
              onChange={({ target }) => change(index, { name: target.value })}
            />
            <input
              aria-label="Points"
              type="number"
              min={1}
              required={filled.includes(row)}
              value={row.points}
              onChange={({ target }) => change(index, { points: target.value })}
            />
            <input
              aria-label="Fast"
              type="checkbox"
              checked={row.fast}
              onChange={({ target }) => change(index, { fast: target.checked })}
            />
            <button
              type="button"
              className="icon"
              aria-label="Remove"
              onClick={() => setRows(rows.toSpliced(index, 1))}
            >
              <Trash2 />
            </button>
          </div>
        ))}
      </div>
      <button type="button" onClick={() => setRows([...rows, BLANK])}>
        <Plus /> Another detachment
      </button>
      <p className={total > most ? 'tally problem' : 'tally'} role="status">
        {figure(total)} of {figure(most)} points
      </p>
    </Orders>
  );
}
