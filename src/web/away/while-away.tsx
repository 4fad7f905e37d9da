import { ArrowRight, Newspaper, ScrollText } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Absence } from '../../campaign/history/absence.ts';
import type { Standing } from '../../campaign/history/standings.ts';
import { countOf, figure, pluralOf, signed } from '../../util/text.ts';
import { Lines } from '../campaign/lines.tsx';
import { BannerIcon } from '../campaign/players/who.tsx';
import { useSeatContext } from '../campaign/seat-context.ts';
import { useAbsence } from '../history/use-history.ts';
import { Deadline } from '../timetable/deadline.tsx';
import { Dialog } from '../ui/dialogs/dialog.tsx';
import './away.css';

/** Of each list. The chronicle has the rest. */
const MOST = 3;

interface Props {
  /** The last version that the seat saw. */
  readonly since: number;
  readonly onClose: () => void;
}

/** What happened to this seat, where to read the rest, and what it must do now. */
export default function WhileAway({ since, onClose }: Props): ReactNode {
  const { campaign, view } = useSeatContext();
  const { data } = useAbsence(since);
  if (!data) return null;
  const { unit, absence } = data;
  const { latest } = view.club.bulletins;
  const mine = view.awaited.from.includes(view.viewer);
  const over = view.winners.length > 0;
  return (
    <Dialog title="While you were away" onClose={onClose}>
      <Ground unit={unit} absence={absence} />
      <Changes absence={absence} />
      <Results absence={absence} />
      <Interventions absence={absence} />
      <div className="pair">
        {latest > 0 && (
          <Link className="button" to={`/c/${campaign}/bulletin`} onClick={onClose}>
            <Newspaper /> Bulletin {latest}
          </Link>
        )}
        <Link className="button" to={`/c/${campaign}/chronicle`} onClick={onClose}>
          <ScrollText /> Chronicle
        </Link>
      </div>
      <section className="away-now" aria-label="Now" data-mine={mine || over}>
        <p className="awaited">{view.awaited.sentence}</p>
        <Deadline />
        <Link className="button primary" to={`/c/${campaign}`} onClick={onClose}>
          {over ? 'See how it ended' : 'To the map'}
        </Link>
      </section>
    </Dialog>
  );
}

interface Told {
  readonly absence: Absence;
}

function Ground({ unit, absence: { round, own, leader } }: Told & { readonly unit: string }): ReactNode {
  const { view } = useSeatContext();
  const word = view.roundWord.toLowerCase();
  const passed = view.round - round;
  return (
    <>
      <p className="hint">
        {passed <= 0
          ? `It is still ${word} ${view.round}.`
          : `${countOf(passed, `${word} has`, `${word}s have`)} gone by, and this is ${word} ${view.round}.`}
        {leader && leader.id !== own?.id && ` ${leader.name} stands first.`}
      </p>
      {own && <Holding unit={unit} standing={own} />}
    </>
  );
}

function Holding({ unit, standing }: { readonly unit: string; readonly standing: Standing }): ReactNode {
  const { view, screens } = useSeatContext();
  const { id, name, count, change } = standing;
  return (
    <section className="card away-holding" aria-label={`Your ${pluralOf(unit)}`}>
      <BannerIcon arms={screens.armsOf(view, id)} />
      <p>
        <bdi>{name}</bdi>
        <small className="hint">
          {change === 0 ? 'As many as before' : `${signed(change)} since you last looked`}
        </small>
      </p>
      <p className="points">
        {change !== 0 && (
          <>
            <span className="before">{figure(count - change)}</span>
            <ArrowRight role="img" aria-label="then, and now" />
          </>
        )}
        {figure(count)} <small>{count === 1 ? unit : pluralOf(unit)}</small>
      </p>
    </section>
  );
}

/** The latest few of a list's items, and how many more there are. Nothing, if it has none. */
function Latest({ title, children }: { readonly title: string; readonly children: ReactNode[] }): ReactNode {
  if (children.length === 0) return null;
  const more = children.length - MOST;
  return (
    <section className="away-list">
      <h3>{title}</h3>
      <ul>{children.slice(-MOST)}</ul>
      {more > 0 && <p className="hint">The chronicle tells of {countOf(more, 'other')}.</p>}
    </section>
  );
}

function Changes({ absence: { changes } }: Told): ReactNode {
  return (
    <Latest title="Gained and lost">
      {changes.map(({ text, clause }, index) => (
        <li key={index}>
          <Lines lines={[{ text, clause }]} />
        </li>
      ))}
    </Latest>
  );
}

function Results({ absence: { own, results, otherResults } }: Told): ReactNode {
  const { view, screens } = useSeatContext();
  const more = otherResults + Math.max(0, results.length - MOST);
  if (results.length + more === 0) return <p className="hint">No new result has come in.</p>;
  return (
    <section className="away-list">
      <h3>{own ? 'Your battles' : 'Battles'}</h3>
      <ul>
        {results.slice(-MOST).map(({ battle, title, text, winners }) => (
          <li key={battle}>
            <small className="hint">{title}</small>
            {winners.map((winner) => (
              <BannerIcon key={winner} arms={screens.armsOf(view, winner)} />
            ))}{' '}
            {text}
          </li>
        ))}
      </ul>
      {more > 0 && (
        <p className="hint">
          {results.length === 0 && 'You fought none. '}
          The chronicle tells of {countOf(more, 'other')}.
        </p>
      )}
    </section>
  );
}

function Interventions({ absence: { own, interventions } }: Told): ReactNode {
  return (
    <Latest title={own ? 'Done for you' : 'Done meanwhile'}>
      {interventions.map(({ number, note, lines }) => (
        <li key={number}>
          <small className="hint">{note}</small>
          <Lines lines={lines.slice(0, MOST)} />
        </li>
      ))}
    </Latest>
  );
}
