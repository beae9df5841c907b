// Cuts the page's fonts down from DejaVu. Run it when a screen gains a sign from a block that is not listed here.
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import subsetFont from 'subset-font';

const FROM = 'node_modules/dejavu-fonts-ttf';
const TO = 'source/arcade/page/fonts';

const span = (first, last) => String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, at) => first + at));
const LATIN = span(0x20, 0x7e) + span(0xa0, 0x17f);
const PUNCTUATION = span(0x2010, 0x203a);
const ARROWS = span(0x2190, 0x2199);
const BOXES_AND_SHAPES = span(0x2500, 0x25ff);
const TEXT = `${LATIN}${PUNCTUATION}${ARROWS}${BOXES_AND_SHAPES}€−√≈≤≥∞★☆♥✓✗✦✶❯`;

// The page draws braille and blocks by itself.
const FACES = {
  regular: ['DejaVuSansMono', TEXT],
  bold: ['DejaVuSansMono-Bold', TEXT],
};

for (const [name, [face, characters]] of Object.entries(FACES)) {
  const whole = readFileSync(`${FROM}/ttf/${face}.ttf`);
  writeFileSync(
    `${TO}/${name}.woff2`,
    await subsetFont(whole, characters, { targetFormat: 'woff2', noLayoutClosure: true, noHinting: true }),
  );
}
copyFileSync(`${FROM}/LICENSE`, `${TO}/font-licence.txt`);
