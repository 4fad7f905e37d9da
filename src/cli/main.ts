#!/usr/bin/env node
import { program } from './program.ts';

try {
  await program.parseAsync();
} catch (error) {
  const { code, message } = error as NodeJS.ErrnoException;
  const advice = code === 'EADDRINUSE' ? '\nIs Warmap running already? Choose another port with --port.' : '';
  console.error(`warmap: ${message}${advice}`);
  process.exitCode = 1;
}
