// The blocks of highly_suspect/blocks.py. Each phone turns the board by itself, and remembers how.

import { classes, el } from "./dom.js";
import { art, image } from "./pictures.js";
import { addKinds, purpose } from "./render.js";

const STORED_TURN = "board-turn";
const TIP_AXES = ["1, 0, 0", "0, 1, 0", "-1, 0, 0", "0, -1, 0"]; // For each side, clockwise from north.
let turn = storedTurn(); // Quarters clockwise. Null until its owner has turned the board.
let shownTurn = 0;

function storedTurn() {
  try {
    return localStorage.getItem(STORED_TURN)?.match(/^[0-3]$/)?.[0] ?? null;
  } catch {
    return null; // The browser allows no storage.
  }
}

document.addEventListener("turn-board", () => {
  turn = (shownTurn + 1) % 4;
  try {
    localStorage.setItem(STORED_TURN, turn);
  } catch {
    // Then it lasts until the page is loaded again.
  }
});

function at({ x, y }) {
  return { "--x": x, "--y": y };
}

function piece({ key, picture, cell, size }) {
  return image(picture, { class: "piece", "data-key": key, style: { ...at(cell), "--size": size } });
}

function track({ start, end, colour, is_arrow: isArrow }) {
  const [across, down] = [end.x - start.x, end.y - start.y];
  const shape = { "--length": Math.hypot(across, down), "--angle": `${Math.atan2(down, across)}rad` };
  const style = { ...at(start), ...shape, "--paint": colour && `var(--colour-${colour})` };
  return el("span", { class: isArrow ? "carry" : "track", "data-key": "track", style });
}

function spot(block) {
  const look = { class: "spot", style: at(block.cell) };
  if (!block.action) return el("span", { ...look, "data-key": "spot" });
  return el("button", { type: "button", ...look, ...purpose(block), "aria-label": block.label });
}

function edge(block, quarter, directions) {
  const { action, wanted, lit, risky, note } = block;
  const label = [directions[(quarter + shownTurn) % 4], note].filter(Boolean).join(". ");
  const role = action ? { type: "button", ...purpose(block) } : note && { role: "img" };
  const look = { class: classes("edge", `side-${quarter}`, wanted && "wanted", lit && "lit"), "data-key": quarter };
  return el(
    action ? "button" : "div",
    { ...look, ...(role && { ...role, "aria-label": label }) },
    lit && el("i", { class: "hand" }, art("hand")),
    el("span", {}, art("arrow")),
    risky && el("i", { class: "risky" }, art("cross")),
  );
}

function park({ columns, rows, turn: usualTurn, lawn, pieces, tracks, spots, edges, directions, tip }) {
  shownTurn = Number(turn ?? usualTurn);
  document.documentElement.style.setProperty("--board-angle", `${90 * shownTurn}deg`);
  const style = { "--across": columns, "--down": rows, "--longest": Math.max(columns, rows) };
  const onLawn = [image(lawn), spots.map(spot), tracks.map(track), pieces.map(piece)];
  const frame = el(
    "div",
    { class: classes("frame", tip && `tips-${tip.number % 2}`), style: tip && { "--axis": TIP_AXES[tip.side] } },
    edges.map((block, quarter) => edge(block, quarter, directions)),
    el("div", { class: "lawn", "data-key": "lawn" }, ...onLawn),
  );
  return el("div", { class: classes("park", edges.length === 0 && "thin-rim"), style }, el("div", {}, frame));
}

function turnButton({ label }) {
  const look = "button plain picture-only";
  return el("button", { type: "button", class: look, "aria-label": label, "data-local": "turn-board" }, art("turn"));
}

addKinds({ park, "turn-button": turnButton });
