import { forwardDiagnostics } from './arcade/cli/diagnostics.js';
import { serveStorage } from './arcade/storage/serve-storage.js';
import { GAMES } from './games/catalogue.js';

forwardDiagnostics();
serveStorage(GAMES, process.env);
