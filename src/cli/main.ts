#!/usr/bin/env node
import { enableCompileCache } from 'node:module';
import { availableParallelism } from 'node:os';
import { setFlagsFromString } from 'node:v8';
import { runProgram } from './program.js';
import { createRootCommand } from './root-command.js';

// Without a spare core, V8's highest compiler tier takes more time from a command than it saves.
if (availableParallelism() <= 2) setFlagsFromString('--no-turbofan');
// The cache is keyed by V8's flags, so they are set first.
enableCompileCache();
await runProgram(createRootCommand());
