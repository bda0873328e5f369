// Making elements, and updating them in place so that focus and typing survive a new page.

// Most elements are made only to be compared with the old ones. In this document their pictures do not load.
const drafts = document.createElement("template").content.ownerDocument;

/** Strings among the children stay text. `style` maps CSS variables to values. Empty parts are left out. */
export function el(tag, { style = {}, ...attributes } = {}, ...children) {
  const element = drafts.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value === true) element.setAttribute(name, "");
    else if (isGiven(value)) element.setAttribute(name, value);
  }
  for (const [name, value] of Object.entries(style)) {
    if (isGiven(value)) element.style.setProperty(name, value);
  }
  element.append(...children.flat().filter((child) => isGiven(child) && child !== ""));
  return element;
}

export function classes(...names) {
  return names.filter(Boolean).join(" ");
}

/** Gives `parent` these children. An old one is kept if its tag, `data-key` and purpose are the same. */
export function update(parent, children) {
  const unused = new Map();
  for (const old of parent.childNodes) {
    const name = identity(old);
    unused.set(name, [...(unused.get(name) ?? []), old]);
  }
  const kept = children.map((child) => {
    const old = unused.get(identity(child))?.shift();
    return old ? copyInto(old, child) : child;
  });
  [...unused.values()].flat().forEach((old) => old.remove());
  kept.forEach((child, index) => {
    if (parent.childNodes[index] !== child) parent.insertBefore(child, parent.childNodes[index] ?? null);
  });
}

function isGiven(value) {
  return value !== undefined && value !== null && value !== false;
}

// A button with a new action is a new element, so a key that is held on the old one presses nothing.
function identity(node) {
  if (node.nodeType === Node.TEXT_NODE) return "";
  const data = (name) => node.getAttribute(name);
  return `${node.nodeName} ${data("data-key")} ${data("data-action")} ${data("data-place")}`;
}

function copyInto(old, fresh) {
  if (old.isEqualNode(fresh)) return old;
  if (old.nodeType === Node.TEXT_NODE) {
    old.data = fresh.data;
    return old;
  }
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) === value) continue;
    // The content policy forbids setting a style as an attribute.
    if (name === "style") old.style.cssText = value;
    else old.setAttribute(name, value);
  }
  if (old.nodeName === "INPUT") {
    // Once a field has been used, it no longer follows its attributes.
    old.checked = fresh.hasAttribute("checked");
    if (old.value !== fresh.value) old.value = fresh.value;
  }
  update(old, [...fresh.childNodes]);
  return old;
}
