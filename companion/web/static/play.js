// The blocks of play_blocks.py.

import { classes, el } from "./dom.js";
import { art, image } from "./pictures.js";
import { addKinds, painted, render } from "./render.js";

function part({ picture, width, turn, follows_board: followsBoard }) {
  const style = { "--width": width, "--angle": `${turn}deg` };
  return image(picture, { class: classes(followsBoard && "follows-board"), style });
}

function instruction({ parts, text, large, urgent }) {
  const widths = parts.reduce((sum, { width }) => sum + width, 0);
  return el(
    "div",
    { class: classes("instruction", large && "large", urgent && "urgent") },
    parts.length > 0 && el("div", { class: "parts", style: { "--widths": widths } }, parts.map(part)),
    text && el("p", { "data-said": true }, text),
  );
}

function held(cards) {
  return el("span", { class: "held" }, cards.map((picture) => image(picture)));
}

function card({ picture, caption }) {
  return el("li", {}, image(picture), caption);
}

function player({ name, picture, cards, summary, current }) {
  return el(
    "li",
    { "aria-current": current && "true" },
    el("strong", {}, name),
    el("div", {}, image(picture), held(cards)),
    summary && el("span", { class: "unseen" }, summary),
  );
}

function scene({ headline, detail, pictures, colour }) {
  return el(
    "div",
    { class: "scene", style: painted(colour), "data-key": `scene ${headline}` },
    el("div", { class: "stage" }, pictures.map((picture) => image(picture))),
    el("h1", { tabindex: -1 }, headline),
    detail && el("p", { "data-said": true }, detail),
  );
}

function step({ name, picture, place, column, score, medal, won, winnings }) {
  return el(
    "li",
    { class: classes(won && "won"), style: { "--place": Math.min(place, 4), "--column": column } },
    image(picture),
    el("div", {}, el("strong", {}, name), image(medal), el("b", {}, score), held(winnings)),
  );
}

function podium({ steps, nobody_won: nobodyWon }) {
  return el("div", { class: "podium" }, !nobodyWon && art("bunting"), el("ol", {}, steps.map(step)));
}

addKinds({
  instruction,
  scene,
  hand: ({ cards }) => el("ul", { class: "hand-of-cards" }, cards.map(card)),
  players: ({ players }) => el("ul", { class: "players" }, players.map(player)),
  controls: ({ blocks }) => el("div", { class: "controls" }, blocks.map(render)),
  podium,
  progress: ({ value, most, label }) => el("progress", { value, max: most, "aria-label": label }),
});
