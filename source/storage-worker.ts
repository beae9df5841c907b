import { forwardDiagnostics } from './cli/diagnostics.js';
import { GAMES } from './games/catalogue.js';
import { serveStorage } from './storage/serve-storage.js';

forwardDiagnostics();
serveStorage(GAMES, process.env);
