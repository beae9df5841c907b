/** In the order of the alphabet, so that a puzzle's cat has the letter that it wears on the screen. */
const NAMES = `Ada Biscuit Clover Dodger Echo Fig Ginger Hazel Inky Juniper Kipper Luna Mango
  Nutmeg Olive Pepper Quince Rascal Socks Toffee Uma Velvet Waffle Xena Yoyo Ziggy`.split(/\s+/);
/** A number after a name would be heard as a square. */
const TITLES = ['', 'Little ', 'Big ', 'Old '];

export function nameOf(cat: number): string {
  return `${TITLES[Math.floor(cat / NAMES.length)]}${NAMES[cat % NAMES.length]}`;
}
