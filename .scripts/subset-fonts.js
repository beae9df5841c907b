// Cuts the page's fonts down from DejaVu. Run it when a screen gains a sign from a block that is not listed here.
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import subsetFont from 'subset-font';

const FROM = 'node_modules/dejavu-fonts-ttf';
const TO = 'source/arcade/page/fonts';

const span = (first, last) => String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, at) => first + at));
const PUNCTUATION = span(0x2010, 0x203a);
const ARROWS = span(0x2190, 0x2199);
// The page draws braille and most blocks by itself.
const BOXES_AND_SHAPES = span(0x2500, 0x257f) + span(0x2591, 0x25ff);
const TEXT = `${span(0x20, 0x7e)}${span(0xa0, 0xbf)}×${PUNCTUATION}${ARROWS}${BOXES_AND_SHAPES}€−√≈≤≥∞★☆♥✓✗✦✶❯`;
/** Fetched only when a name has one. page.css gives the same range. */
const ACCENTED = span(0xc0, 0x17f).replace('×', '');

const FACES = {
  regular: ['DejaVuSansMono', TEXT],
  bold: ['DejaVuSansMono-Bold', TEXT],
  'regular-accented': ['DejaVuSansMono', ACCENTED],
  'bold-accented': ['DejaVuSansMono-Bold', ACCENTED],
};

for (const [name, [face, characters]] of Object.entries(FACES)) {
  const whole = readFileSync(`${FROM}/ttf/${face}.ttf`);
  writeFileSync(
    `${TO}/${name}.woff2`,
    await subsetFont(whole, characters, { targetFormat: 'woff2', noLayoutClosure: true, noHinting: true }),
  );
}
copyFileSync(`${FROM}/LICENSE`, `${TO}/font-licence.txt`);
