import { expect, test } from 'vitest';
import { KeyboardLayout } from '../../../source/kit/terminal/input/layout.js';

test.each([
  ['Russian', '', 'цфывхз', 'wasd[p'],
  ['Ukrainian', '', 'цфів', 'wasd'],
  ['Belarusian', 'be_BY.UTF-8', 'цфыві', 'wasdb'],
  ['Bulgarian', 'bg_BG.UTF-8', 'уьяа', 'wasd'],
  ['Serbian, known by a letter of its own', '', 'њасд', 'wasd'],
  ['Greek', '', 'ςασδ', 'wasd'],
  ['Hebrew, once a letter shows what the apostrophe is', '', "'שדג'", '·asdw'],
  ['Arabic', '', 'صشسي', 'wasd'],
  ['Persian', '', 'صشسی', 'wasd'],
  ['Thai', '', 'ไฟหก', 'wasd'],
  ['Hindi, whose vowels are marks', '', 'ैोे्', 'wasd'],
  ['Latin letters beside Russian ones', '', 'фaé1', 'a···'],
])('%s', (_, LANG, typed, places) => {
  const layout = new KeyboardLayout({ LANG });
  const events = [...typed].map((key) => layout.read({ type: 'key', key, text: key }));
  expect(events.map(({ place }) => place ?? '·').join('')).toBe(places);
  expect(events.map(({ text }) => text).join('')).toBe(typed);
});
