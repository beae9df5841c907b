import type { KeyEvent } from '../events.js';
import type { Environment } from '../port.js';

const US = "qwertyuiop[]asdfghjkl;'`\\zxcvbnm,./";

/** What the same keys type in each language's standard layout. Where scripts are shared, the commonest is first. */
const LAYOUTS = new Map(
  Object.entries({
    ru: 'йцукенгшщзхъфывапролджэё\\ячсмитьбю.', // Russian
    uk: "йцукенгшщзхїфівапролджє'ґячсмитьбю.", // Ukrainian
    be: "йцукенгшўзх'фывапролджэё\\ячсмітьбю.", // Belarusian
    sr: 'љњертзуиопшђасдфгхјклчћ`жжџцвбнм,.-', // Serbian
    mk: 'љњертѕуиопшѓасдфгхјклчќ жзџцвбнм,./', // Macedonian
    mn: 'фцужэнгшүзкъйыбөахролдп=!ячёсмитьвю', // Mongolian
    bg: ',уеишщксдзц;ьяаожгтнвмч(„юйъэфхпрлб', // Bulgarian
    el: ";ςερτυθιοπ[]ασδφγηξκλ '`\\ζχψωβνμ,./", // Greek
    he: "/'קראטוןםפ][שדגכעיחלךף,;\\זסבהנמצתץ.", // Hebrew
    ar: 'ضصثقفغعهخحجدشسيبلاتنمكطذ\\ئءؤرﻻىةوزظ', // Arabic
    fa: 'ضصثقفغعهخحجچشسیبلاتنمکگ \\ظطزرذدپو./', // Persian
    ur: "قوعرتےءیہپ][اسدفگحجکل؛'ً\\زشچطبنم،۔/", // Urdu
    hy: 'ճփբսմուկըթծցջվգեանիտհպր՝»ժդչյզլքխշռ', // Armenian
    ka: "ქწერტყუიოპ[]ასდფგჰჯკლ;'„\\ზხცვბნმ,./", // Georgian
    th: 'ๆไำพะัีรนยบลฟหกดเ้่าสวง_ฃผปแอิืทมใฝ', // Thai
    hi: 'ौैाीूबहगदजड़ोे्िुपरकतचटॊॉॆंमनवलस,.य', // Hindi
  }),
);

const NON_LATIN_LETTER = /^(?![\p{Script=Latin}\p{Script=Common}])[\p{L}\p{M}]$/u;

/** A letter of another script whose place is not known, so that no action can answer to it by default. */
export const isUnplaced = ({ key, place }: KeyEvent) => !place && NON_LATIN_LETTER.test(key);

/**
 * Works out where a non-Latin letter is, for terminals that do not say. The layout is the locale's, until a letter is
 * typed that it lacks. Punctuation is placed too, as Hebrew has an apostrophe where W is.
 */
export class KeyboardLayout {
  private keys: string;

  constructor({ LC_ALL, LC_CTYPE, LANG }: Environment) {
    const [language = ''] = (LC_ALL || LC_CTYPE || LANG || '').split(/[_.]/);
    this.keys = LAYOUTS.get(language) ?? '';
  }

  read(event: KeyEvent): KeyEvent {
    if (event.place || event.key.length !== 1) return event;
    if (isUnplaced(event) && !this.keys.includes(event.key)) {
      this.keys = [...LAYOUTS.values()].find((keys) => keys.includes(event.key)) ?? this.keys;
    }
    const place = US[this.keys.indexOf(event.key)];
    return place && place !== event.key ? { ...event, place } : event;
  }
}
