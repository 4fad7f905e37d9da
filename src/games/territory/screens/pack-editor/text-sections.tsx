import type { ReactNode } from 'react';
import { useEditing } from './draft.ts';
import { PickOne, Tick, Whole, Words } from './fields.tsx';
import { SwitchNumber } from './formula-field.tsx';
import { PartList } from './part-list.tsx';

/** The editor's sections on a pack's name, its numbers and its own words. */

export function About(): ReactNode {
  return (
    <>
      <Words path={['name']} label="Name of the rules" blank="" />
      <Words path={['summary']} label="The campaign in one sentence" />
      <Words path={['credit']} label="Whose campaign it is after" />
    </>
  );
}

export function Numbers(): ReactNode {
  const { pack } = useEditing();
  return (
    <>
      <p className="hint">
        Formulas can use these by name. They can be changed in play without opening this editor.
      </p>
      <PartList path={['numbers']} noun="number" ids="word" fresh={(about) => ({ about, default: 1 })}>
        {(path, id) => {
          const { default: value, choices } = pack.numbers?.[id] ?? {};
          const own = [...path, 'default'];
          return (
            <>
              <Words path={[...path, 'about']} label="Its label" hint={`Formulas call it ${id}.`} />
              {choices ? (
                <PickOne path={own} label="Its value" options={Object.entries(choices)} />
              ) : typeof value === 'boolean' ? (
                <SwitchNumber path={own} label="It is on" />
              ) : (
                <Whole path={own} label="Its value" />
              )}
            </>
          );
        }}
      </PartList>
    </>
  );
}

export function OwnClauses(): ReactNode {
  return (
    <>
      <p className="hint">
        Warmap words the rulebook for you. Add here any rule that the players see to themselves.
      </p>
      <PartList
        path={['clauses']}
        noun="clause"
        ids="clause"
        fresh={(title) => ({ title, text: 'To be written.', byHand: true })}
      >
        {(path) => (
          <>
            <Words path={[...path, 'title']} label="Heading" blank="" />
            <Words path={[...path, 'text']} label="Its words" long />
            <Words path={[...path, 'ruling']} label="A ruling under it" long />
            <Tick path={[...path, 'byHand']} label="Warmap does not referee it" />
          </>
        )}
      </PartList>
    </>
  );
}
