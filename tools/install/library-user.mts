/** A stranger's program, compiled and run beside the installed package. */
import { found, planetaryEmpires, seededDice, SPECTATOR, viewOf } from 'warmap';

const setup = planetaryEmpires.setup.parse({ players: [{ id: 'red', army: 'eldar' }] });
const view = viewOf(found(planetaryEmpires, 'Sample campaign', setup, seededDice(1)), SPECTATOR);

// @ts-expect-error -- This would compile if the types were lost, and the view were `any`.
view.name satisfies number;

console.log(view.name);
