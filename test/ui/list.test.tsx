import { describe, expect, test } from 'vitest';
import { cut, fitted } from '../../source/kit/ui/fitted.js';
import { Label, List } from '../../source/kit/ui/list/list.js';
import { useList } from '../../source/kit/ui/list/use-list.js';
import { Screen } from '../../source/kit/ui/screen.js';
import { clickOn } from '../support/pointing.js';
import { renderScreen } from '../support/render-screen.js';

function Rows({ count, previews, onChoose }) {
  const list = useList(Array.from({ length: count }, (_, index) => index + 1));
  return (
    <Screen hints={[]}>
      <List
        list={list}
        columns={20}
        rows={6}
        previews={previews}
        headingOf={(item) => `From ${item - ((item - 1) % 3)}`}
        show={(item, marked) => <Label marked={marked}>{`row ${item}.`}</Label>}
        onChoose={onChoose}
      />
    </Screen>
  );
}

async function listOf(count, previews = false) {
  const chosen = [];
  const rows = <Rows key="rows" count={count} previews={previews} onChoose={(item) => chosen.push(item)} />;
  const screen = await renderScreen([rows], { size: '40x12' });
  return { ...screen, chosen, marked: () => Number(/❯ row (\d+)/.exec(screen.picture())?.[1]) };
}

describe('a list', () => {
  test.each([
    ['down', 'up'],
    ['s', 'w'],
    ['j', 'k'],
    ['tab', 'up'],
  ])('goes round by %s and %s, with its mark always in view', async (on, back) => {
    const list = await listOf(7);
    const after = (key) => list.press(key) ?? list.marked();
    expect([...Array(7).fill(on), back, back].map(after)).toEqual([2, 3, 4, 5, 6, 7, 1, 7, 6]);
    list.press('enter');
    expect(list.chosen).toEqual([6]);
  });

  test('scrolls by the wheel and by clicks on its arrows, and stops at its ends', async () => {
    const list = await listOf(1000);
    const wheel = (button) =>
      list.send({ type: 'mouse', action: 'press', button, column: 30, row: 9 }) ?? list.marked();
    expect(['wheelUp', 'wheelDown', 'wheelDown'].map(wheel)).toEqual([1, 2, 3]);
    clickOn(list, '↓', '↓');
    expect(list.marked()).toBeGreaterThan(6);
    list.press('end');
    expect(wheel('wheelDown')).toBe(1000);
    clickOn(list, '↑');
    expect(list.marked()).toBeLessThan(998);
  });

  test('is chosen from by one click, or by two where it previews, and never by its headings', async () => {
    const [plain, previewing] = [await listOf(4), await listOf(4, true)];
    clickOn(plain, 'From 4', 'row 3');
    expect(plain.chosen).toEqual([3]);
    clickOn(previewing, 'row 3', 'row 2', 'row 2');
    expect(previewing.chosen).toEqual([2]);
  });

  test('takes keys and clicks when it is empty', async () => {
    const list = await listOf(0);
    list.press('down', 'enter', 'end');
    list.click(3, 0);
    expect(list.chosen).toEqual([]);
  });
});

test.each([
  ['漢漢漢', 4, '漢… '],
  ['🐈🐈🐈', 6, '🐈🐈🐈'],
  ['q\u0301q\u0301q\u0301q\u0301', 3, 'q\u0301q\u0301…'],
  ['שלום', 5, 'שלום '],
  ['abc', -1, ''],
])('%s in %i columns is "%s"', (text, columns, expected) => {
  expect(fitted(text, columns)).toBe(expected);
  expect(cut(text, columns)).toBe(expected.trimEnd());
});

test.each([
  ['80x5', 'This screen needs 40×12. The terminal is 80×5.'],
  ['30x2', 'This screen needs 40×12. The terminal is 30×2.'],
  ['30x1', 'Needs 40×12'],
  ['5x30', 'Needs 40×12'],
  ['5x1', '40×12'],
  ['1x1', '!'],
])('a terminal of %s is told "%s"', async (size, words) => {
  const screen = await renderScreen([<Rows key="rows" count={1} />], { size });
  expect(screen.picture().trim().replace(/\s+/g, ' ')).toBe(words);
  expect(screen.picture().split('\n').length).toBeLessThanOrEqual(Number(size.split('x')[1]));
});
