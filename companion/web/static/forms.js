// Forms and their fields. They are real HTML forms, so keyboards and screen readers know them.
//
// What is filled in is kept here as a draft, by the form's action, and each form is drawn from its draft. So it
// outlasts other people's moves and a look at another page.

import { el } from "./dom.js";
import { art, image } from "./pictures.js";
import { addKinds, purpose, render } from "./render.js";

const DRAFT_MS = 60 * 60 * 1000;
const blocks = new Map(); // The latest of each form.
const drafts = new Map(); // Each has `values` and `offered` by a field's name, and perhaps a `refusal`.

function draftOf(key) {
  if (drafts.has(key) && Date.now() - drafts.get(key).at > DRAFT_MS) drafts.delete(key);
  return drafts.get(key);
}

/** By name: a field's text, or its ticks in the order of ticking. An option that is new starts as it comes. */
function valuesOf(key) {
  const [draft, values] = [draftOf(key), {}];
  for (const { kind, name, options } of blocks.get(key).blocks) {
    if (kind === "text-field") values[name] = draft?.values[name] ?? "";
    if (kind !== "pick") continue;
    const kept = (draft?.values[name] ?? []).filter((value) => options.some((one) => one.value === value));
    const fresh = options.filter(({ value, chosen }) => chosen && !draft?.offered[name]?.includes(value));
    values[name] = [...kept, ...fresh.map(({ value }) => value)];
  }
  return values;
}

function firstUnanswered(key) {
  const values = valuesOf(key);
  return blocks
    .get(key)
    .blocks.find(({ name, required, least }) => (required ? !values[name].trim() : values[name]?.length < least));
}

function form(block) {
  const key = JSON.stringify(block.action);
  blocks.set(key, block);
  if (block.only_if_begun && !draftOf(key)) return null;
  const state = { values: valuesOf(key), refusal: draftOf(key)?.refusal, incomplete: `${Boolean(firstUnanswered(key))}` };
  const look = { type: "submit", class: "button primary", "aria-disabled": state.incomplete };
  const submit = block.submit && el("button", look, image(block.picture) ?? art("check"), el("span", {}, block.submit));
  const fields = block.blocks.map((field) => render({ ...field, ...state }));
  return el("form", { ...purpose(block), novalidate: true }, fields, submit);
}

function pick({ name, label, options, least, most, columns, numbered, values }) {
  const type = least === 1 && most === 1 ? "radio" : "checkbox";
  const option = ({ value, label: text, picture, detail }) => {
    const number = values[name].indexOf(value) + 1;
    return el(
      "label",
      { class: "button plain option", "data-key": value },
      el("input", { type, name, value, checked: number > 0 }),
      image(picture),
      el("span", { "data-number": numbered && number > 0 && number }, text),
      ...(detail ? [el("small", {}, detail)] : []),
    );
  };
  return group({ name, label, columns, numbered }, options.map(option));
}

// Its buttons do not submit, or Enter in an earlier field would press the first of them.
function lastPick({ name, label, options, columns, incomplete }) {
  const look = { type: "button", class: "button plain option", "aria-disabled": incomplete };
  const option = ({ value, label: text, picture }) =>
    el("button", { ...look, name, value }, image(picture), el("span", {}, text));
  return group({ name, label, columns }, options.map(option));
}

function group({ name, label, columns, numbered }, options) {
  return el(
    "fieldset",
    { name, "data-key": `pick ${name}`, "data-numbered": numbered },
    el("legend", {}, label),
    el("div", { class: `buttons columns-${columns}`, style: { "--columns": columns } }, options),
  );
}

function textField({ name, label, longest, required, button, values, refusal }) {
  const input = { type: "text", name, value: values[name], maxlength: longest, required, dir: "auto", autocomplete: "off" };
  return el(
    "div",
    { class: "field", "data-key": `text ${name}` },
    el("label", {}, label, el("input", input)),
    render(button),
    el("p", { class: "refused", role: "alert" }, refusal),
  );
}

/** With one tick too many, the earliest gives way. */
export function noteInput({ form: { dataset }, name, type, value, checked }) {
  const [values, fields] = [valuesOf(dataset.action), blocks.get(dataset.action).blocks];
  if (type === "text") {
    values[name] = value;
  } else {
    const { most } = fields.find((field) => field.name === name);
    values[name] = [...values[name].filter((other) => other !== value), ...(checked ? [value] : [])].slice(-most);
  }
  const offered = Object.fromEntries(fields.map((field) => [field.name, field.options?.map((one) => one.value)]));
  drafts.set(dataset.action, { values, offered, at: Date.now() });
}

/**
 * What a form's button sends: the `action`, and `onAnswer`, which is true if it has shown the refusal itself.
 * If something is still to be filled in, that gets the focus instead.
 */
export function filledIn(element, pressed) {
  const [key, field] = [element.dataset.action, pressed?.closest(".field")?.querySelector("input")];
  const missing = field ? !field.value.trim() && field : firstUnanswered(key);
  if (missing) {
    element.querySelector(`input[name="${missing.name}"]:not(:checked)`)?.focus();
    return null;
  }
  const action = JSON.parse((field ? pressed : element).dataset.action);
  Object.assign(action.arguments, field ? { [field.name]: field.value } : valuesOf(key));
  if (pressed?.name) action.arguments[pressed.name] = [pressed.value];
  const wasTyped = Boolean(element.querySelector("[type=text]")?.value);
  function onAnswer(refusal) {
    const draft = draftOf(key);
    if (draft && refusal && wasTyped) draft.refusal = refusal;
    else if (draft && !refusal && field) draft.values[field.name] = "";
    else if (!refusal) drafts.delete(key);
    return Boolean(refusal && draft?.refusal);
  }
  return { action, onAnswer };
}

/** A name that is being typed for this phone belongs to no game. */
export function forgetTheGame() {
  for (const key of blocks.keys()) {
    if (!JSON.parse(key).name.startsWith("phone/")) [blocks, drafts].forEach((kept) => kept.delete(key));
  }
}

addKinds({ form, pick, "last-pick": lastPick, "text-field": textField });
