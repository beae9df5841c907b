// The package's public API: the classes of the two games' rules, and the types that they mention.
// It loads no UI, and whatever is added stays for good.

export type { Board, Square } from './games/cats/engine/board.js';
export type { Die } from './games/cats/engine/cat.js';
export { Cat } from './games/cats/engine/cat.js';
export type { CatMove, Reason, Roll } from './games/cats/engine/move-rule.js';
export type { Field } from './games/comets/engine/field.js';
export { Comet, LargeComet, MediumComet, SmallComet } from './games/comets/engine/objects/comet.js';
export type { CometSize, Physics } from './games/comets/engine/objects/physics.js';
export { Ship } from './games/comets/engine/objects/ship.js';
export { Shot } from './games/comets/engine/objects/shot.js';
export { SpaceObject } from './games/comets/engine/objects/space-object.js';
export type { Random } from './kit/rules/random.js';
