import { GAMES } from './games/catalogue.js';
import { serveStorage } from './storage/serve-storage.js';

serveStorage(GAMES);
