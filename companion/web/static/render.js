// From a block to its element. Each module of blocks adds its kinds here.

const kinds = new Map();

/** The page's own few words, in the phone's language. They come from words.py. */
export const words = JSON.parse(document.documentElement.dataset.words);

export function addKinds(renderers) {
  for (const [kind, renderer] of Object.entries(renderers)) kinds.set(kind, renderer);
}

export function render(block) {
  if (!block) return null;
  const element = kinds.get(block.kind)(block);
  if (element && !element.dataset.key) element.dataset.key = block.kind;
  return element;
}

/** The attributes that make an element send an action or open a place. */
export function purpose({ action, place }) {
  return { "data-action": action && JSON.stringify(action), "data-place": place, "data-repeats": action?.repeats };
}

/** The CSS variables for a player's colour, such as "red". */
export function painted(colour) {
  return colour ? { "--paint": `var(--colour-${colour})`, "--on-paint": `var(--on-${colour})` } : {};
}
