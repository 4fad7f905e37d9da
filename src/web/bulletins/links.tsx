import { Map as MapIcon, Newspaper } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useTable } from '../campaign/table.ts';

/** The ways to the pages that have no tab. */
export function BulletinLinks(): ReactNode {
  const { campaign, view } = useTable();
  const { count } = view.club.bulletins;
  return (
    <div className="pair">
      <Link className="button" to={`/c/${campaign}/bulletin`}>
        <Newspaper /> {count > 0 ? `Bulletin ${count}` : 'Bulletins'}
      </Link>
      <Link className="button" to={`/c/${campaign}/poster`}>
        <MapIcon /> Poster
      </Link>
    </div>
  );
}
