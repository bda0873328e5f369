// Runs before the page's own scripts. It shares no code with them, and notes what each tap really reached.

window.reached = [];
window.changedAt = 0;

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
  const watcher = new MutationObserver(() => (window.changedAt ||= Date.now()));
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

/** The next tap towards a move, as the page stands. */
window.nextTap = ({ send, ticks, opener, within, hasty }) => {
  if (isWaiting()) return null;
  const find = (selector) => selector && document.querySelector(selector);
  const [button, wanted] = [find(send), ticks.map(find)];
  if (button && wanted.every(Boolean)) {
    const surplus = [...(button.form?.querySelectorAll("[type=checkbox]:checked") ?? [])].filter((one) => !wanted.includes(one));
    return aimAt(surplus[0] ?? wanted.find((one) => !one.checked) ?? button, within, hasty);
  }
  const way = find(opener) || find('main:not([data-at=""]) nav [data-place=""]');
  return way && aimAt(way, within, hasty);
};

/** Something harmless to tap while it is another's turn. */
window.idleTap = ({ choice, within }) => {
  const inSight = (one) => one.getBoundingClientRect().bottom < innerHeight;
  const targets = [...document.querySelectorAll("main > :not(nav) :is([data-place], .turn-board), main > [data-place], nav [data-place='']")].filter(inSight);
  return isWaiting() || !targets.length ? null : aimAt(targets[Math.floor(choice * targets.length)], within);
};
