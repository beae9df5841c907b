/**
 * xterm.js writes style sheets and style attributes, which the content security policy refuses as inline. This gives
 * the first the page's nonce, and sets the second through the CSS object model, so that the policy can stay strict.
 */
export function allowStyles(): void {
  const nonce = document.querySelector('script')?.nonce;
  const createElement = document.createElement.bind(document);
  document.createElement = (tag: string) => Object.assign(createElement(tag), tag === 'style' && { nonce });

  const { setAttribute } = Element.prototype;
  HTMLSpanElement.prototype.setAttribute = function (name, value) {
    if (name === 'style') this.style.cssText = value;
    else setAttribute.call(this, name, value);
  };
}
