// The server sends each picture once, as SVG, and afterwards only its key. Those in stock it never sends.

import stock from "/stock.js";
import { classes, el } from "./dom.js";

const known = new Map();
const loaded = []; // The browser forgets a picture that no element holds.
let loading = Promise.resolve();
keepPictures(stock);

export function keepPictures(pictures) {
  for (const [key, svg] of Object.entries(pictures)) {
    if (known.has(key)) continue;
    const [, width, height] = svg.match(/viewBox="\S+ \S+ (\S+) (\S+?)"/);
    known.set(key, {
      src: URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" })),
      width: Math.round(width),
      height: Math.round(height),
      isIcon: new Set(svg.match(/#[0-9a-f]{3,6}/gi)).size === 1,
    });
    loading = loading.then(() => load(known.get(key).src));
  }
}

/** Ahead of its use, and one at a time, so that taps come in between. */
function load(src) {
  return new Promise((done) => {
    loaded.push(Object.assign(new Image(), { onload: done, onerror: done, src }));
  });
}

/** An icon has one colour, and turns white on a dark button. */
export function image(picture, attributes = {}) {
  if (!picture) return null;
  if (!known.has(picture.key)) location.reload(); // The table has been updated, and its stock with it.
  const { isIcon, ...source } = known.get(picture.key);
  const names = classes(isIcon && "icon", attributes.class);
  return el("img", { ...source, alt: picture.alt, draggable: "false", ...attributes, class: names });
}

/** One of the table's own pictures, for what the page shows by itself. */
export function art(name) {
  return el("img", { src: `/art/${name}.svg`, alt: "", class: "icon" });
}
