// The line to the table. It notices when the line is dead, and never stops trying to connect.

import { newId, openPolling, openSocket, socketHangs } from "./lines.js";

const PING_MS = 5000;
// A line that is silent for this long after a message counts as dead. On a slow network it gets longer.
const FIRST_REPLY_MS = 4000;
const LONGEST_REPLY_MS = 16000;
const REPLY_AFTER_SLEEP_MS = 1500;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 3000;
// Codes of `Closing` in wire.py, and the standard one for a message that is too long.
const UNTIL_LOOKED_AT = [4401, 4409];
const OUR_FAULT = [1009, 4400, 4429];

export class Connection {
  /** `listener` has `place`, `notUnderstood`, `onPage`, `onAnswer` and `onState`, as in main.js. */
  constructor(listener) {
    this.listener = listener;
    this.line = null;
    this.polls = false; // Plain requests stand in for the socket.
    this.socketsWork = false;
    this.replyMs = FIRST_REPLY_MS;
    this.online = false;
    this.sentAway = false; // The server does not want this page back for now.
    this.unanswered = null; // It is sent again after a reconnection, and its id makes it count once.
    this.queue = []; // What was tapped meanwhile, each with the revision of its page.
    this.retryMs = FIRST_RETRY_MS;
    this.deadline = this.retry = null;
  }

  start() {
    const wake = () => document.hidden || this.wake();
    document.addEventListener("visibilitychange", wake);
    window.addEventListener("online", wake);
    window.addEventListener("pageshow", (event) => event.persisted && wake());
    setInterval(() => document.hidden || this.deadline !== null || this.send({ type: "ping" }), PING_MS);
    this.connect();
  }

  /** After sleep a socket may look open and be dead, so this asks for the page and expects it soon. */
  wake() {
    this.retryMs = FIRST_RETRY_MS;
    if (this.online) this.send({ type: "go", place: this.listener.place() }, REPLY_AFTER_SLEEP_MS);
    else this.connect();
  }

  go(place) {
    this.send({ type: "go", place });
  }

  /** One at a time. A second move would be based on a page that the first has outdated, but a note can wait. */
  act(action, revision) {
    if (this.unanswered) {
      if (action.queues) this.queue.push([action, revision]);
      return;
    }
    this.unanswered = { type: "act", id: newId(), revision, ...action };
    this.send(this.unanswered);
    this.listener.onState(this);
  }

  send(message, replyMs) {
    if (!this.online) return;
    this.line.send(JSON.stringify(message));
    this.expectReply(replyMs);
  }

  connect() {
    this.hangUp();
    if (socketHangs()) this.polls = true;
    this.line = (this.polls ? openPolling : openSocket)(`place=${encodeURIComponent(this.listener.place())}`, {
      onMessage: (text) => this.receive(JSON.parse(text)),
      onClose: (code) => this.lost(code),
    });
    this.expectReply();
  }

  receive(message) {
    this.expectNothing();
    if (!this.online) {
      this.online = true;
      if (!this.polls) this.socketsWork = true;
      this.sentAway = false;
      this.retryMs = FIRST_RETRY_MS;
      if (this.unanswered) this.send(this.unanswered);
    }
    if (message.type === "page") this.listener.onPage(message);
    if (message.type === "answer" && message.id === this.unanswered?.id) this.answer(message.refusal);
    this.listener.onState(this);
  }

  answer(refusal) {
    this.unanswered = null;
    if (refusal) this.queue = [];
    this.listener.onAnswer(refusal);
    if (this.queue.length) this.act(...this.queue.shift());
  }

  /** If one way gave nothing, the other is tried. */
  lost(code) {
    this.polls = this.online ? !this.socketsWork : !this.polls;
    this.hangUp();
    this.sentAway = UNTIL_LOOKED_AT.includes(code);
    if (this.sentAway) [this.unanswered, this.queue] = [null, []];
    if (OUR_FAULT.includes(code)) {
      this.retryMs = LONGEST_RETRY_MS;
      if (this.unanswered) this.answer(this.listener.notUnderstood());
    }
    if (!this.sentAway) this.retry = setTimeout(() => this.connect(), this.retryMs);
    this.retryMs = Math.min(2 * this.retryMs, LONGEST_RETRY_MS);
    this.listener.onState(this);
  }

  hangUp() {
    this.expectNothing();
    clearTimeout(this.retry);
    this.line?.close();
    this.line = null;
    this.online = false;
  }

  expectReply(ms) {
    if (this.deadline !== null) return;
    this.deadline = setTimeout(() => {
      if (this.online && !ms) this.replyMs = Math.min(2 * this.replyMs, LONGEST_REPLY_MS);
      this.lost();
    }, ms ?? (this.polls ? LONGEST_REPLY_MS : this.replyMs));
  }

  expectNothing() {
    clearTimeout(this.deadline);
    this.deadline = null;
  }
}
