// Runs before the page's own scripts. It shares no code with them, and notes what each tap really reached.

window.reached = [];
window.changedAt = 0;

let latestPage = null; // As the server sent it.
const parse = JSON.parse;
JSON.parse = (text) => {
  const message = parse(text);
  if (message?.type === "page") latestPage = message;
  return message;
};

const describe = (element) => {
  const target = element?.closest("button:enabled, a, input");
  if (!target) return null;
  const { action, place } = target.dataset;
  if (place !== undefined) return `go to "${place}"`;
  if (action) return `${action} ${target.textContent}`;
  return target.form ? `${target.form.dataset.action} ${target.type} ${target.name} ${target.value}` : target.className;
};

let landing = null;
addEventListener("click", ({ target }) => (landing = describe(target)), true);
addEventListener("click", ({ defaultPrevented }) => landing && !defaultPrevented && window.reached.push(landing));
addEventListener("DOMContentLoaded", () => {
  const watcher = new MutationObserver(() => (window.changedAt = window.changedAt || Date.now()));
  watcher.observe(document.querySelector("main"), { childList: true, subtree: true, characterData: true });
});

/** A point within the target, and what it means. Null if something lies over it, unless `hasty`. */
function aimAt(target, [across, down], hasty) {
  const pointIn = ({ x, y, width, height }) => ({ x: x + width * across, y: y + height * down });
  const topmost = ({ x, y }) => document.elementsFromPoint(x, y).find((one) => !one.closest("#veils"));
  if (!target.contains(topmost(pointIn(target.getBoundingClientRect())))) target.scrollIntoView({ block: "center" });
  const point = pointIn(target.getBoundingClientRect());
  if (!target.contains(hasty ? topmost(point) : document.elementFromPoint(point.x, point.y))) return null;
  window.changedAt = 0;
  return { point, meaning: describe(target), at: Date.now() / 1000 };
}

const isWaiting = () => {
  const { ariaBusy, dataset } = document.querySelector("main");
  return ariaBusy === "true" || dataset.at !== (new URLSearchParams(location.hash.slice(1)).get("place") ?? "");
};

window.settledPage = () => (isWaiting() ? null : { blocks: latestPage.blocks, place: latestPage.place });

/** The way to a place, or what to tap next for a move: first the surplus ticks, then the missing ones in their order. */
function wayTo({ place, action, fields }) {
  const all = (selector, within = document) => [...within.querySelectorAll(selector)];
  if (!action) return [all(`[data-place="${place}"]`).pop(), true];
  const control = all("[data-action]").find(({ dataset }) => dataset.action === JSON.stringify(action));
  if (!control?.matches("form")) return [control, true];
  const wanted = Object.entries(fields).flatMap(([name, values]) =>
    values.map((value) => control.querySelector(`[name="${name}"][value="${value}"]`)),
  );
  if (wanted.includes(null)) return [];
  const surplus = all("[type=checkbox]:checked", control).filter((one) => !wanted.includes(one));
  const tick = surplus[0] ?? wanted.find((one) => one.matches("input:not(:checked)"));
  return [tick ?? wanted.find((one) => one.matches("button")) ?? control.querySelector("[type=submit]"), !tick];
}

/** Null if the page does not offer that any more, and without a point if it must wait. */
window.nextTap = (wish) => {
  if (isWaiting()) return { isLast: false };
  const [target, isLast] = wayTo(wish);
  return target ? { isLast, ...aimAt(target, wish.within, wish.hasty) } : null;
};

/** Something harmless to tap while it is another's turn. */
window.idleTap = ({ choice, within }) => {
  const inSight = (one) => one.getBoundingClientRect().bottom < innerHeight;
  const targets = [...document.querySelectorAll("main > :not(nav) :is([data-place], .turn-board), main > [data-place], nav [data-place='']")].filter(inSight);
  return isWaiting() || !targets.length ? null : aimAt(targets[Math.floor(choice * targets.length)], within);
};
