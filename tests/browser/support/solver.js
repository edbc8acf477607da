// A solver of the tests' own. The server's would count as looking the hand up.

const divisor = (a, b) => (b === 0 ? Math.abs(a) : divisor(b, a % b));

const SIGNS = [
  ["plus", "+", (a, b) => [a.top * b.bottom + b.top * a.bottom, a.bottom * b.bottom]],
  ["minus", "-", (a, b) => [a.top * b.bottom - b.top * a.bottom, a.bottom * b.bottom]],
  ["times", "*", (a, b) => [a.top * b.top, a.bottom * b.bottom]],
  ["divided by", "/", (a, b) => [a.top * b.bottom, a.bottom * b.top]],
];

/** `text` is how the name of its button starts. */
function pile(top, bottom, sum) {
  const common = divisor(top, bottom);
  [top, bottom] = [top / common, bottom / common];
  return { top, bottom, sum, text: bottom === 1 ? `${top}` : `${top}/${bottom}` };
}

function search(piles, steps, goal) {
  if (piles.length === 1)
    return piles[0].text === `${goal.target}` ? { steps, sum: piles[0].sum } : null;
  for (const left of piles) {
    for (const right of piles.filter((other) => other !== left)) {
      const rest = piles.filter((other) => other !== left && other !== right);
      for (const [sign, key, apply] of SIGNS) {
        const [top, bottom] = apply(left, right);
        // No hand needs a negative number on the way.
        if (bottom === 0 || top < 0 || !goal.signs.includes(sign)) continue;
        if (goal.whole && top % bottom !== 0) continue;
        const made = pile(top, bottom, `(${left.sum}${key}${right.sum})`);
        const step = { left: left.text, sign, key, right: right.text };
        const found = search([...rest, made], [...steps, step], goal);
        if (found) return found;
      }
    }
  }
  return null;
}

/** One way: its `steps`, and the `sum` as it is typed. The signs go by their buttons' names. */
export function solve(values, { target = 24, signs = SIGNS.map(([name]) => name), whole } = {}) {
  const cards = values.map((value) => pile(value, 1, `${value}`));
  const found = search(cards, [], { target, signs, whole });
  if (!found) throw new Error(`${values} cannot make ${target}`);
  return found;
}
