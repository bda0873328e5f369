// The two ways to reach the table: a WebSocket, and plain requests that stand in for one.
// Each takes `{ onMessage, onClose }`, and gives `{ send, close }`. After `close` it calls neither again.

let abandoned = null;

/** A socket that never opened. Until it gives up, the browser would make a new one wait behind it. */
export function socketHangs() {
  return abandoned?.readyState === WebSocket.CONNECTING;
}

export function openSocket(query, { onMessage, onClose }) {
  const socket = new WebSocket(`ws://${location.host}/socket?${query}`);
  socket.onmessage = ({ data }) => onMessage(data);
  socket.onclose = ({ code }) => onClose(code);
  function close() {
    socket.onmessage = socket.onclose = null;
    if (socket.readyState === WebSocket.CONNECTING) {
      // In Safari, closing it now can break every later socket.
      abandoned = socket;
      socket.onopen = () => socket.close();
    } else {
      socket.close();
    }
  }
  return { send: (text) => socket.send(text), close };
}

export function openPolling(query, { onMessage, onClose }) {
  const [id, stop] = [newId(), new AbortController()];
  const fail = () => stop.signal.aborted || onClose();
  let said = Promise.resolve(); // One after another, so that they keep their order.

  async function post(path, body) {
    const response = await fetch(path, { method: "POST", body, signal: stop.signal });
    if (!response.ok) throw new Error(response.statusText);
    return response.status === 204 ? null : response.json();
  }

  function poll(path) {
    post(path).then(({ messages, closed }) => {
      if (!closed) poll(`/poll/${id}`);
      for (const text of messages) stop.signal.aborted || onMessage(text);
      if (closed && !stop.signal.aborted) onClose(closed);
    }, fail);
  }

  poll(`/poll/${id}?${query}`);
  return { send: (text) => (said = said.then(() => post(`/say/${id}`, text)).catch(fail)), close: () => stop.abort() };
}

export function newId() {
  return [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36)).join("-");
}
