import { serveStorage } from '../../../source/storage/serve-storage.js';
import { games } from '../toy-games.js';

serveStorage(games);
