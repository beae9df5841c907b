import { expect, test } from 'vitest';
import { makeLayout, parseLayout } from '../../../../../source/games/comets/engine/layout/index.js';

const cleaned = (text) => makeLayout(parseLayout(text, 'f').comets);

test.each([
  'size,x,y,vx,vy,note\nLarge,20,30,1.2,-0.6,first',
  'size,x,y,vx,vy,note\nLarge,20,30,1.2,-0.6,',
  'size,x,y,vx,vy,note\nLarge,20,30,1.2,-0.6',
  "size,x,y,vx,vy,note\nLarge,20,30,1.2,-0.6,it's slow, big and 2 small\n,,,,,a remark",
  'size,note,x,y,vx,vy\nLarge,"two\nlines",20,30,1.2,-0.6',
  'size,x,y,vx,vy,mass,colour\nLarge,20,30,1.2,-0.6,7,#ff0000',
  'id,size,x,y,vx,vy\n1,Large,20,30,1.2,-0.6 # one, two',
  ',size,x,y,vx,vy\n0,Large,20,30,1.2,-0.6',
  'comet,size,x,y,vx,vy\nHalley,Large,20,30,1.2,-0.6',
  '"name","x","y","note","vx","vy","size"\n"Rock #1, ""big""",20,30,,"1,2",-0.6,"Large"',
  'Size;X (px);Y (px);Note;VX;VY\nLarge;20;30;a, b;1,2;-0,6',
  'note\tsize\tx\ty\tvx\tvy\n\tLarge\t20\t30\t1.2\t-0.6',
  '| size | x | y | vx | vy | note |\n| Large | 20 | 30 | 1.2 | -0.6 | so big |',
  'size x y vx vy note\nLarge 20 30 1.2 -0.6 the big one',
  'name  size  x pos  y pos  dx  dy\n"Old Joe" Large 20 30 1.2 -0.6',
  'Comets: size x y vx vy\nLarge 20 30 1.2 -0.6',
  'Comets: size x y vx vy\nLarge 20 30 1.2 -0.6 # the first',
  'size x y vx vy of each comet\nLarge, 20, 30, 1.2, -0.6',
  'size,x,y,vx,vy,\nLarge,20,30,1.2,-0.6,',
  'size,x,y,vx,vy,note\nLarge 20 30 1.2 -0.6',
])('%j is one comet', (text) => {
  expect(cleaned(text)).toBe('Large 20 30 1.2 -0.6\n');
});

test.each([
  ['size,x,y,vx,vy,mass\nLarge,20,30,,2,7', 'f:2: vx is "", which is not a number'],
  ['size,x,y,vx,vy,note\nLarge,20,30,1,2,3,first', 'f:2: expected 4 numbers'],
  ['size,x,y,vx,vy,note\nLarge,20,30 # 1,2,3,4', 'f:2: expected 4 numbers (x y vx vy), found 2'],
  ['size,x,y,vx,vy,note\nLarge,20,30,1,2,"open\n,20,30,1,2,"shut"', 'f:3: the size is missing'],
  ['id,size,x,y,vx,vy\n1,Lrage,20,30,1,2', 'f:2: unknown size "Lrage"'],
  ['size,x,y,vx,vy\nLarge,20,30,1,2,first', 'f:2: expected 4 numbers'],
  ['size,x,y,vx,vy,\nLarge,20,30,1,2,5', 'f:2: expected 4 numbers'],
  ['size x y vx vy # as ever\nLarge 20 30 1 2 5', 'f:2: expected 4 numbers'],
])('%j is refused', (text, message) => {
  expect(() => cleaned(text)).toThrow(message);
});
