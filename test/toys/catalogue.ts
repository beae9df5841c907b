import { noughts } from './noughts/index.js';
import { snake } from './snake/index.js';

/** Two small games, on which the arcade is tested and from which "Adding a game" is taught. */
export const TOYS = [snake, noughts];
