import type { BarButton } from '../../../kit/terminal/touch-screen.js';

/** A button that appears after a press is deaf for so long, so that a double tap cannot skip a game's result. */
const SETTLE_MS = 500;

/** A row of buttons beside the picture. */
export class ButtonBar {
  private buttons: readonly BarButton[] = [];
  /** When one was last pressed, and which there were then. */
  private last = { at: Number.NEGATIVE_INFINITY, buttons: this.buttons };

  constructor(private readonly box: HTMLElement) {
    // A button that took the focus would take Space and Enter from the game.
    box.addEventListener('mousedown', (event) => event.preventDefault());
  }

  show(buttons: readonly BarButton[]): void {
    this.buttons = buttons;
    const old = [...this.box.children];
    const shown = buttons.map((button) => old.find((each) => each.textContent === button.name) ?? this.make(button));
    for (const [at, each] of shown.entries()) each.classList.toggle('main', Boolean(buttons[at]?.isMain));
    if (shown.length !== old.length || shown.some((each, at) => each !== old[at])) this.box.replaceChildren(...shown);
  }

  private make({ name, press }: BarButton): HTMLElement {
    const made = document.createElement(press ? 'button' : 'span');
    made.textContent = name;
    made.onclick = ({ timeStamp }) => {
      const isThis = (button: BarButton) => button.name === name;
      if (timeStamp - this.last.at < SETTLE_MS && !this.last.buttons.some(isThis)) return;
      this.last = { at: timeStamp, buttons: this.buttons };
      this.buttons.find(isThis)?.press?.();
    };
    return made;
  }
}
