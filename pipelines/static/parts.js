// What both pages are made of. Text enters a page only through `element`, so none is ever read as markup.

export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) made.addEventListener(name.slice(2), value);
    else if (value !== false) made.setAttribute(name, value === true ? "" : value);
  }
  return fill(made, ...children);
}

export function fill(parent, ...children) {
  parent.replaceChildren(...children.flat().filter(Boolean));
  return parent;
}

export const list = (lines, none) =>
  lines.length ? element("ul", {}, lines.map((line) => element("li", {}, line))) : element("p", { class: "quiet" }, none);

export const factList = (triples, none) => list(triples.map((triple) => triple.join(" · ")), none);

export const bubble = ({ role, content }) =>
  element("div", { class: `said ${role}`, dir: "auto", "data-speaker": role === "user" ? "User:" : "Bot:" }, content);

// What this tab remembers over a reload. A browser may refuse to store it, and the page then goes on without.
export function recall(name, otherwise) {
  try {
    return JSON.parse(sessionStorage.getItem(`${location.pathname} ${name}`)) ?? otherwise;
  } catch {
    return otherwise;
  }
}

export function remember(name, value) {
  try {
    sessionStorage.setItem(`${location.pathname} ${name}`, JSON.stringify(value));
  } catch (error) {
    console.warn(error);
  }
}

// A conversation over a message box, with a line between them for what went wrong.
export class ChatBox {
  // `send` returns false if it cannot take the message now, which then stays in the box.
  constructor(root, { name, invitation, send }) {
    this.name = `draft ${name}`;
    this.log = element("div", { class: "log", role: "log", "aria-label": "The conversation", tabindex: 0, "data-empty": invitation });
    this.fault = element("p", { class: "fault", role: "alert" });
    this.input = element("input", {
      "aria-label": "Your message",
      placeholder: "Your message",
      autocomplete: "off",
      enterkeyhint: "send",
      dir: "auto",
      oninput: () => remember(this.name, this.input.value),
    });
    this.input.value = recall(this.name, "");
    const onsubmit = (event) => {
      event.preventDefault();
      const text = this.input.value.trim();
      if (text && send(text) !== false) this.draft = "";
      this.input.focus();
    };
    this.form = element("form", { class: "composer", onsubmit }, this.input, element("button", { class: "primary" }, "Send"));
    fill(root, this.log, this.fault, this.form).classList.add("chat");

    // An error or a phone's keyboard makes the log shorter, which must not hide its end.
    this.isFollowing = true;
    let top = 0;
    this.log.addEventListener("scroll", () => {
      const isAtEnd = this.log.scrollHeight - this.log.scrollTop - this.log.clientHeight < 8;
      if (isAtEnd || this.log.scrollTop < top) this.isFollowing = isAtEnd;
      top = this.log.scrollTop;
    });
    new ResizeObserver(() => this.follow()).observe(this.log);
  }

  set draft(text) {
    this.input.value = text;
    remember(this.name, text);
  }

  // A message that got no reply goes back into the box, before whatever was typed since.
  giveBack(text) {
    this.draft = `${text} ${this.input.value}`.trim();
  }

  add(...nodes) {
    this.log.append(...nodes);
    this.isFollowing = true;
    this.follow();
  }

  // Adds the user's message, and returns the empty bubble of its reply.
  expect(text) {
    const reply = bubble({ role: "assistant", content: "" });
    reply.ariaBusy = "true";
    this.fault.textContent = "";
    this.add(bubble({ role: "user", content: text }), reply);
    return reply;
  }

  // Undoes `expect`, and says why.
  takeBack(reply, why) {
    this.giveBack(reply.previousSibling.textContent);
    reply.previousSibling.remove();
    reply.remove();
    this.fault.textContent = why;
  }

  follow() {
    if (this.isFollowing) this.log.scrollTop = this.log.scrollHeight;
  }
}
