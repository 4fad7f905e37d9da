import { ChevronDown, Plus, TriangleAlert } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { LIMITS } from '../../../../engine/vocabulary/limits.ts';
import { capitalised, withArticle } from '../../../../util/text.ts';
import { Field } from '../../../../web/ui/forms/form.tsx';
import { idFor, isAt, partsAt, useEditing, useField, type PackPath } from './draft.ts';
import { ProblemAt, Remove } from './fields.tsx';

interface Props {
  readonly path: readonly string[];
  /** "kind of ground". */
  readonly noun: string;
  readonly ids: Parameters<typeof idFor>[1];
  /** A new part with this name. */
  readonly fresh: (name: string) => unknown;
  readonly icon?: (id: string) => ReactNode;
  readonly children: (path: PackPath, id: string) => ReactNode;
}

function bringIntoView(part: HTMLElement | null): void {
  part?.scrollIntoView({ block: 'nearest' });
}

/** The parts under one heading, of which one is open, and a field to add another. */
export function PartList({ path, noun, ids, fresh, icon, children }: Props): ReactNode {
  const { pack, set, problems, taken, readings } = useEditing();
  const [open, setOpen] = useState<string>();
  const [name, setName] = useState('');
  const parts = partsAt(pack, ...path);
  function add(): void {
    if (name.trim() === '') return;
    const id = idFor(name, ids, [...taken, ...parts.map(([other]) => other)]);
    set([...path, id], fresh(name.trim()));
    setOpen(id);
    setName('');
  }
  return (
    <>
      {parts.map(([id, title]) => (
        <section
          key={id}
          className="card part"
          aria-label={title}
          ref={id === open ? bringIntoView : undefined}
        >
          <button
            type="button"
            className="quiet"
            aria-expanded={id === open}
            onClick={() => setOpen(id === open ? undefined : id)}
          >
            {icon?.(id)} <span>{title}</span>
            {problems.some((problem) => isAt(problem.path, [...path, id])) && (
              <TriangleAlert role="img" aria-label="Has a mistake" />
            )}{' '}
            <ChevronDown className="chevron" />
          </button>
          {id !== open && <small className="hint">{readings[[...path, id].join('.')]}</small>}
          {id === open && (
            <>
              <ProblemAt path={[...path, id]} />
              {children([...path, id], id)}
              <Remove path={[...path, id]} label={`Take out this ${noun}`} />
            </>
          )}
        </section>
      ))}
      <div className="adding">
        <Field
          label={`Name of a new ${noun}`}
          maxLength={LIMITS.nameLength}
          value={name}
          onChange={({ target }) => setName(target.value)}
          onKeyDown={(event) => {
            if (event.key === 'Enter') add();
          }}
        />
        <button type="button" aria-label={`Add the ${noun}`} disabled={name.trim() === ''} onClick={add}>
          <Plus /> Add
        </button>
      </div>
    </>
  );
}

/** The items of a list, and a button to add another. */
export function ItemList({
  path,
  noun,
  fresh,
  children,
}: {
  readonly path: PackPath;
  readonly noun: string;
  readonly fresh: unknown;
  readonly children: (path: PackPath) => ReactNode;
}): ReactNode {
  const { value, set } = useField(path);
  const items = (value ?? []) as unknown[];
  return (
    <>
      {items.map((_, index) => (
        <div
          key={`${index} of ${items.length}`}
          className="item stack"
          role="group"
          aria-label={`${capitalised(noun)} ${index + 1}`}
        >
          {children([...path, index])}
          <Remove path={[...path, index]} label={`Take out this ${noun}`} />
        </div>
      ))}
      <ProblemAt path={path} />
      <button type="button" onClick={() => set([...items, fresh])}>
        <Plus /> Add {withArticle(noun)}
      </button>
    </>
  );
}
