import { parentPort } from 'node:worker_threads';
import { handFor, type Hand } from '../../forecast/crew.ts';
import { ruleSets } from '../../rules/index.ts';

const play = handFor(ruleSets);

parentPort?.on('message', (batch: Parameters<Hand>) => parentPort?.postMessage(play(...batch)));
