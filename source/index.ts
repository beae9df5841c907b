// The package's public API: the classes of the two games' rules. It loads no UI, and whatever is added stays for good.
export { Cat } from './games/cats/engine/cat.js';
export { Comet, LargeComet, MediumComet, SmallComet } from './games/comets/engine/objects/comet.js';
export { Ship } from './games/comets/engine/objects/ship.js';
export { Shot } from './games/comets/engine/objects/shot.js';
export { SpaceObject } from './games/comets/engine/objects/space-object.js';
