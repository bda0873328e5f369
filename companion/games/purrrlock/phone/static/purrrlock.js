// The blocks of purrrlock/blocks.py.

import { classes, el } from "./dom.js";
import { art, image } from "./pictures.js";
import { addKinds, painted, purpose } from "./render.js";

const HOURS = Array.from({ length: 12 }, (_, index) => index + 1);

function chase({ round, distance, final, steps, furriarty }) {
  const step = (picture, index) => el("li", { class: index === furriarty && "furriarty" }, image(picture));
  return el(
    "div",
    { class: "chase" },
    el("p", {}, el("strong", { class: final && "final" }, round), " ", el("span", {}, distance)),
    el("ol", {}, steps.map(step)),
  );
}

function stand(one) {
  const { name, face, tokens, called_paws: calledPaws, summary, colour, current } = one;
  return el(
    "button",
    { type: "button", "aria-current": current && "true", style: painted(colour), ...purpose(one) },
    el("strong", {}, name),
    el("span", { class: "owner", "aria-hidden": "true" }, image(face), el("b", { class: calledPaws && "called" }, art("paw"), tokens)),
    image(one.case, { class: "card" }),
    el("span", { class: "unseen" }, summary),
  );
}

function answers({ label, sign, cards, newest }, side) {
  const card = (picture, index) =>
    image(picture, { "data-key": picture.key, class: newest && index === cards.length - 1 && "newest" });
  return el(
    "div",
    { class: classes("answers", side, newest && "lit"), role: "group", "aria-label": label },
    el("p", { "aria-hidden": "true" }, image(sign), label),
    el("div", { class: cards.length > 3 && "many" }, cards.map(card)),
  );
}

function caseWithClues({ label, face, colour, card, leads, dead_ends: deadEnds }) {
  return el(
    "div",
    { class: "case", role: "group", "aria-label": label, "data-key": label, style: painted(colour) },
    answers(leads, "leads"),
    el("div", { class: "stand" }, image(face), image(card, { class: "card" })),
    answers(deadEnds, "dead-ends"),
  );
}

function holding({ label, pictures }) {
  const pictured = pictures.map((picture) => image(picture));
  return el("section", { class: "holding", "data-key": label }, el("h2", {}, label), el("div", {}, pictured));
}

// A tap changes a cell's action and so replaces it. By its id the new one gets the focus.
function cell(one, kind, id) {
  const { text, label, out, nudged, picture, action, place } = one;
  const live = action || place !== undefined;
  const role = live ? { type: "button", ...purpose(one) } : { role: "img" };
  const look = { id, class: classes(kind, out && "out", nudged && "nudged"), "aria-label": label };
  return el(live ? "button" : "span", { ...role, ...look }, image(picture), text);
}

function cardRow({ label, cards, is_hand: isHand, places }) {
  const count = places || cards.length;
  const across = count <= 6 ? Math.max(count, 4) : count <= 12 ? Math.max(Math.ceil(count / 2), 5) : 8;
  const look = { class: classes("card-row", isHand && "in-hand"), style: { "--across": across } };
  const kept = { "data-key": label, "data-small-targets": across > 6 || null };
  const card = (one, index) => cell(one, "card", `${isHand ? "clue" : "card"}-${index}`);
  return el("div", { ...look, ...kept, role: "group", "aria-label": label }, cards.map(card));
}

function suspectColours(suspect) {
  return { "--face": `var(--${suspect}-face)`, "--edge": `var(--${suspect}-edge)` };
}

function sheet({ hours, columns }) {
  const column = ({ suspect, heading, cells }) =>
    el(
      "div",
      { style: suspectColours(suspect) },
      cell(heading, "heading", suspect),
      cells.map((one) => cell(one, "cell", `${suspect}-${one.text}`)),
    );
  const hour = (one) => cell(one, "heading", `hour-${one.text}`);
  const hourHeadings = el("div", { class: "hours" }, el("span"), hours.map(hour));
  return el("div", { class: "sheet", "data-small-targets": true }, hourHeadings, columns.map(column));
}

function glance(block) {
  const row = ({ suspect, picture, hours }) =>
    el(
      "span",
      { style: suspectColours(suspect) },
      image(picture),
      HOURS.map((hour) => (hours.includes(hour) ? el("b", { "data-hour": hour }) : el("i"))),
    );
  return el("button", { type: "button", class: "glance", "aria-label": block.label, ...purpose(block) }, block.rows.map(row));
}

function splitting({ mark, card, shares, better }) {
  const all = shares.reduce((sum, { count }) => sum + count, 0);
  const share = ({ sign, count }) => el("p", {}, image(sign), el("b", {}, `${count}`), el("i", { style: { "--share": count / all } }));
  const look = { class: classes("splitting", better && "better"), "data-key": card.key };
  return el("div", look, image(mark), image(card, { class: "card" }), el("div", {}, shares.map(share)));
}

addKinds({
  splitting,
  chase,
  holding,
  sheet,
  glance,
  "card-row": cardRow,
  case: caseWithClues,
  stands: ({ stands }) => el("div", { class: classes("stands", stands.length > 3 && "crowded") }, stands.map(stand)),
});
