// Shows the pages that the table sends, and sends back what is tapped.

import "./blocks.js";
import "./play.js";
import { Connection } from "./connection.js";
import { el, update } from "./dom.js";
import { filledIn, forgetTheGame, noteInput } from "./forms.js";
import { change } from "./guard.js";
import { art, keepPictures } from "./pictures.js";
import { render, words } from "./render.js";
import { speak } from "./voice.js";

const REFUSAL_MS = 8000;
const YOUR_TURN = ".yours, .tabs .caution";

const main = document.querySelector("main");
const [offline, refusal, news] = ["offline", "refusal", "news"].map((id) => document.getElementById(id));
// Adopted now, which loads them: they cannot be fetched once the table is out of reach.
const [searching, warning] = ["lens", "warning"].map((name) => document.adoptNode(art(name)));
// With big text the tabs take two rows, and what stays above them must know.
const tabsWatcher = new ResizeObserver(() => {
  main.style.setProperty("--tabs", `${main.querySelector(".tabs")?.offsetHeight ?? 0}px`);
});
let page = null;
let opened = 0; // The latest game that was on the table.
let sentForm = null; // Whose action is unanswered.
let refusalTimer = null;

const connection = new Connection({
  place: placeInAddress,
  notUnderstood: () => words.not_understood,
  onPage(next) {
    const [moved, title] = [next.place !== page?.place, main.querySelector("h1")?.textContent];
    page = next;
    if (page.opened && page.opened !== opened) forgetTheGame();
    opened = page.opened || opened;
    keepPictures(page.pictures);
    Object.assign(words, page.words);
    if (document.documentElement.lang !== page.language) document.documentElement.lang = page.language;
    document.title = page.title;
    if (moved) history.replaceState(null, "", addressOf(page.place));
    change(() => {
      draw();
      // A sheet stays where it is while its heading explains another card.
      const stays = main.querySelector(".sheet") && title === main.querySelector("h1")?.textContent;
      if (moved && !stays) window.scrollTo(0, 0);
    }, page.asked);
  },
  onAnswer(reason) {
    const [form, isShown] = [sentForm, sentForm?.onAnswer(reason)];
    sentForm = null;
    if (form) change(draw, true);
    if (isShown) main.querySelector(".refused")?.scrollIntoView({ block: "nearest" });
    else showRefusal(reason, true);
  },
  onState({ online, sentAway, unanswered }) {
    main.setAttribute("aria-busy", unanswered !== null);
    if (unanswered === null) sentForm = null;
    const text = sentAway ? words.asleep : words.connecting;
    const explained = sentAway && !main.querySelector("nav"); // Such a page says itself what to do.
    const said = online || explained ? "" : text;
    if (offline.textContent !== said) change(() => offline.replaceChildren(...(said ? [searching, el("p", {}, said)] : [])));
  },
});

function placeInAddress() {
  return new URLSearchParams(location.hash.slice(1)).get("place") ?? "";
}

function addressOf(place) {
  return place ? `#${new URLSearchParams({ place })}` : location.pathname;
}

function draw() {
  const focused = main.contains(document.activeElement) && document.activeElement;
  const wasYours = main.querySelector(YOUR_TURN) !== null;
  update(main, page.blocks.map(render).filter(Boolean));
  main.querySelectorAll(".tabs").forEach((tabs) => tabsWatcher.observe(tabs));
  Object.assign(main.dataset, { revision: page.revision, at: page.place });
  if (focused && !focused.isConnected) {
    (document.getElementById(focused.id) ?? main.querySelector("h1"))?.focus({ preventScroll: true });
  }
  if (news.textContent !== instruction()) news.textContent = instruction();
  if (!wasYours && main.querySelector(YOUR_TURN) && navigator.userActivation?.hasBeenActive) {
    navigator.vibrate?.(120);
  }
}

function instruction() {
  const sentences = [...main.querySelectorAll("h1, [data-said]")].map((element) => element.textContent);
  return sentences.map((sentence) => (/[.!?…]$/.test(sentence) ? sentence : `${sentence}.`)).join(" ");
}

function showRefusal(reason, asked) {
  clearTimeout(refusalTimer);
  if (reason || refusal.hasChildNodes()) {
    change(() => refusal.replaceChildren(...(reason ? [warning, el("p", {}, reason)] : [])), asked);
  }
  if (reason) refusalTimer = setTimeout(showRefusal, REFUSAL_MS);
}

document.addEventListener("click", (tap) => {
  const button = tap.target.closest("button");
  if (connection.sentAway) {
    tap.preventDefault();
    connection.wake();
  } else if (button) {
    press(button);
  }
});

function press(button) {
  const { action, place } = button.dataset;
  showRefusal(null, true);
  if (button.name || button.matches(".field button")) {
    send(button.form, button);
  } else if (action) {
    connection.act(JSON.parse(action), page.revision);
  } else if (place !== undefined) {
    if (place !== placeInAddress()) history.pushState(null, "", addressOf(place));
    connection.go(place);
  } else if (button.matches(".speak")) {
    speak(instruction());
  } else if (button.matches("[data-local]")) {
    document.dispatchEvent(new Event(button.dataset.local)); // It changes only how this phone draws the page.
    change(draw, true);
  }
}

function send(form, pressed) {
  const filled = !connection.unanswered && filledIn(form, pressed);
  if (!filled) return;
  sentForm = filled;
  connection.act(filled.action, page.revision);
}

refusal.addEventListener("click", () => showRefusal(null, true));

main.addEventListener("input", ({ target }) => {
  noteInput(target);
  change(draw, true);
});

// Enter in a field with a button of its own is for that button, and not for the whole form.
main.addEventListener("keydown", (key) => {
  const button = key.target.closest(".field")?.querySelector("button");
  if (key.key !== "Enter" || !button) return;
  key.preventDefault();
  send(button.form, button);
});

main.addEventListener("submit", (event) => {
  event.preventDefault();
  send(event.target);
});

window.addEventListener("popstate", () => (connection.online ? connection.go(placeInAddress()) : connection.wake()));
window.speechSynthesis?.addEventListener?.("voiceschanged", () => page && change(draw));
connection.start();
