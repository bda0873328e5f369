// A tap means what the person saw, so a target whose meaning has just changed takes none.
//
// An aim is a place where a finger may be about to land, with what it meant there: the spot of the latest tap,
// or a target that went unasked. Where an aim meets a newer target that means something else, a veil lies.

import { el } from "./dom.js";

const SECOND_TAP_MS = 1500;
const SAME_SPOT_PIXELS = 30;
const LATE_TAP_MS = 600;
const FINGERTIP_PIXELS = 12; // Browsers move a tap about this far to find a target.
const PROMPT_REPLY_MS = 500; // A reply that takes longer comes as unexpectedly as another player's move.
const REMEMBERED_MS = 10000; // A busy phone hears of a tap some time after it.
const MESSAGES = "#refusal:not(:empty), #offline:not(:empty)";
const TARGETS = `main :is(button:enabled, a, input), ${MESSAGES}`;
// Having been tapped, these mean something else even if they look the same.
const USED_UP = "[data-action]:not([data-repeats]), [type=submit], button[name], [type=checkbox]";

const layer = document.body.appendChild(el("div", { id: "veils" }));
const since = new WeakMap(); // When each target came to mean what it does, where it does.
let aims = [];
let veils = [];
let unseen = null; // The changes since the latest frame.
let press = null; // The finger that is down.
let mayScroll = false; // The browser has taken that finger over.
let tappedAt = -Infinity;
let timer = null;

/** Every change of the page goes through here. It is `asked` for if it shows what this phone's own tap did. */
export function change(draw, asked) {
  if (!unseen) requestAnimationFrame(settle);
  unseen = unseen ?? { before: targets() };
  draw();
  unseen.at = performance.now();
  if (!asked || unseen.at - tappedAt > PROMPT_REPLY_MS) unseen.unasked = true;
}

/** It waits for the next frame or finger, since measuring makes the browser lay the page out. */
function settle() {
  if (!unseen) return;
  const [{ before, at, unasked }, after] = [unseen, targets()];
  unseen = null;
  const times = after.map((target) => since.get(before.find((old) => isSame(old, target))?.element) ?? at);
  after.forEach(({ element }, index) => since.set(element, times[index]));
  // Nobody expects the tabs to move, whatever they have just tapped.
  const gone = before.filter((old) => (unasked || old.isTab) && !after.some((target) => isSame(old, target)));
  const until = at + LATE_TAP_MS;
  aims.push(...gone.map(({ meaning, box }) => ({ meaning, box: widened(box, FINGERTIP_PIXELS), from: at, until })));
  layVeils(after);
}

function targets() {
  // These stay in place while the rest scrolls beneath them.
  const covers = [...document.querySelectorAll(`.banner, ${MESSAGES}`)];
  const top = Math.max(0, ...covers.map((cover) => cover.getBoundingClientRect().bottom));
  const bottom = document.querySelector(".controls, .tabs")?.getBoundingClientRect().top ?? Infinity;
  const open = { left: -Infinity, right: Infinity, top, bottom };
  return [...document.querySelectorAll(TARGETS)].flatMap((element) => {
    const whole = element.getBoundingClientRect();
    const box = element.closest(".banner, .controls, .tabs, .messages") ? whole : overlap(whole, open);
    return box ? [{ element, meaning: meaningOf(element), box, isTab: element.matches(".tabs *") }] : [];
  });
}

function meaningOf(element) {
  const { action, place } = element.dataset;
  if (place !== undefined) return `go ${place}`;
  if (action) return `${action} ${element.textContent}`;
  if (element.form) return `${element.form.dataset.action} ${element.name} ${element.type !== "text" && element.value}`;
  return element.id || element.href || element.className;
}

function isSame(one, other) {
  return one.meaning === other.meaning && isInPlace(one.box, other.box);
}

function isInPlace(box, other) {
  return ["left", "top", "right", "bottom"].every((side) => Math.abs(box[side] - other[side]) < 2);
}

function overlap(box, other) {
  const [left, top] = [Math.max(box.left, other.left), Math.max(box.top, other.top)];
  const [right, bottom] = [Math.min(box.right, other.right), Math.min(box.bottom, other.bottom)];
  return left < right && top < bottom ? { left, top, right, bottom } : null;
}

function widened({ left, top, right, bottom }, by) {
  return { left: left - by, top: top - by, right: right + by, bottom: bottom + by };
}

function holds(box, { clientX: x, clientY: y }) {
  return box.left <= x && x <= box.right && box.top <= y && y <= box.bottom;
}

function layVeils(present) {
  findVeils(present);
  showVeils();
}

function findVeils(present) {
  aims = aims.filter(({ until }) => until > performance.now() - REMEMBERED_MS);
  veils = aims.flatMap((aim) =>
    present
      .filter(({ element, meaning }) => meaning !== aim.meaning && since.get(element) >= aim.from)
      .map(({ box }) => ({ ...aim, box: aim.tapped && isInPlace(aim.tapped, box) ? box : overlap(box, aim.box) }))
      .filter(({ box }) => box),
  );
}

function showVeils() {
  const now = performance.now();
  const lying = veils.filter(({ until }) => until > now);
  const veil = ({ box: { left, top, right, bottom } }) =>
    el("div", { style: { left: `${left}px`, top: `${top}px`, width: `${right - left}px`, height: `${bottom - top}px` } });
  layer.replaceChildren(...lying.map(veil));
  clearTimeout(timer);
  if (lying.length) timer = setTimeout(showVeils, Math.min(...lying.map(({ until }) => until)) - now + 1);
}

/** The browser moves a tap onto a target's very edge, and then rounds its place to whole pixels. */
function veilsAt(point, time) {
  return veils.filter(({ box, until }) => time < until && holds(widened(box, 1), point));
}

/** The aim of a second tap. With no `meaning`, it stops whatever is newer than `from`. */
function secondTap({ clientX: x, clientY: y, timeStamp }, from, { meaning, box: tapped } = {}) {
  const box = widened({ left: x, top: y, right: x, bottom: y }, SAME_SPOT_PIXELS);
  return { meaning, box, tapped, from, until: timeStamp + SECOND_TAP_MS, isSecondTap: true };
}

function takeOrStop(tap) {
  if (tap.detail === 0 || !press) return; // From a keyboard.
  settle();
  const [down, present, now] = [press, targets(), performance.now()];
  press = null;
  const target = present.find(({ element }) => element.contains(tap.target));
  const lying = [...down.veils, ...veilsAt(tap, tap.timeStamp)];
  const changedUnderFinger = target && since.get(target.element) > down.at && target.meaning !== down.meaning;
  if (lying.length || changedUnderFinger) {
    tap.preventDefault();
    tap.stopPropagation();
    // A tap that came too late may itself be followed by a second one.
    if (changedUnderFinger || lying.some(({ isSecondTap }) => !isSecondTap)) aims.push(secondTap(tap, -Infinity));
  } else if (target) {
    const isUsedUp = target.element.matches(USED_UP);
    if (isUsedUp) since.set(target.element, now);
    aims = [secondTap(tap, now, isUsedUp ? { box: target.box } : target)];
    tappedAt = now;
  } else {
    aims.push(secondTap(tap, now));
  }
  layVeils(present);
}

function noteFinger(finger) {
  mayScroll = false;
  settle();
  const present = targets();
  const meaning = present.find(({ box }) => holds(box, finger))?.meaning;
  findVeils(present); // The page may have scrolled by itself.
  press = { meaning, at: performance.now(), veils: veilsAt(finger, finger.timeStamp) };
}

function takeAimAnew() {
  if (!mayScroll) return;
  [aims, press, mayScroll] = [[], null, false];
  layVeils([]);
}

// Or the browser would move a tap on a veil to the nearest thing that listens.
layer.addEventListener("click", () => {});
window.addEventListener("pointerdown", noteFinger, true);
window.addEventListener("click", takeOrStop, true);
// Whoever scrolls takes aim anew. A busy browser also cancels a finger that then turns out to be a tap.
window.addEventListener("pointercancel", () => (mayScroll = true));
window.addEventListener("scroll", takeAimAnew, true);
