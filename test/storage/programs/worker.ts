import { serveStorage } from '../../../source/arcade/storage/serve-storage.js';
import { games } from '../toy-games.js';

serveStorage(games);
