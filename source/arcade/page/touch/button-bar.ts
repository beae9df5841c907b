import type { BarButton } from '../../../kit/terminal/touch-screen.js';

/** A button that takes the place of one just pressed waits so long, so that a double tap cannot skip a game's result. */
const SETTLE_MS = 500;

/** A row of buttons beside the picture. */
export class ButtonBar {
  private buttons: readonly BarButton[] = [];
  private last = { name: '', at: Number.NEGATIVE_INFINITY };

  constructor(private readonly box: HTMLElement) {
    // A button that took the focus would take Space and Enter from the game.
    box.addEventListener('mousedown', (event) => event.preventDefault());
  }

  show(buttons: readonly BarButton[]): void {
    this.buttons = buttons;
    const old = [...this.box.children];
    const shown = buttons.map((button) => old.find((each) => each.textContent === button.name) ?? this.make(button));
    if (shown.length !== old.length || shown.some((each, at) => each !== old[at])) this.box.replaceChildren(...shown);
  }

  private make({ name, press }: BarButton): HTMLElement {
    const made = document.createElement(press ? 'button' : 'span');
    made.textContent = name;
    made.onclick = ({ timeStamp }) => {
      const named = (wanted: string) => this.buttons.find((button) => button.name === wanted);
      if (timeStamp - this.last.at < SETTLE_MS && !named(this.last.name)) return;
      this.last = { name, at: timeStamp };
      named(name)?.press?.();
    };
    return made;
  }
}
