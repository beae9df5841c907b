import layout from '../comets.txt';
import { openPage } from './arcade/page/page.js';
import { CATALOGUE } from './games/catalogue.js';

// The only file of the package that a game reads.
void openPage(CATALOGUE, () => new TextEncoder().encode(layout));
