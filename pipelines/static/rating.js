// The rating page. The server says what is due; only unsent ticks and typing are kept here.
import { patiently, requestJson } from "./api.js";
import { ChatBox, bubble, element, factList, fill, list, recall, remember } from "./parts.js";

const main = document.querySelector("main");
const query = Object.fromEntries(new URLSearchParams(location.search));
const home = () => element("a", { href: "." }, "Back to the start");
const due = (json) => patiently(() => requestJson("due", { query, json }));
let isSending = false;

// Returns the page that is due next, with a notice if this one was out of date.
async function send(view, fields) {
  isSending = true;
  try {
    return await due({ token: view.token, ...fields });
  } catch (error) {
    if (error.status !== 409) throw error;
    return { ...(await due()), notice: error.message };
  } finally {
    isSending = false;
  }
}

function show(view) {
  main.classList.toggle("screen", view.stage === "chat");
  ({ done: showEnd, chat: showChat, replies: showScores, chats: showScores })[view.stage](view);
  scrollTo(0, 0);
  (main.querySelector(".composer input, .onward") ?? main.querySelector("h1")).focus();
}

const heading = (view, title) => [
  element("p", { class: "quiet" }, `${query.rater} · ${view.left} left · `, home()),
  element("h1", { tabindex: -1 }, title),
];

const folded = (title, open, body) => element("details", { class: "card", open }, element("summary", {}, title), body);

function profile(view) {
  const lines = Object.entries(view.profile).map(([name, values]) => `${name}: ${values.join("; ")}`);
  return folded("The user's profile", true, list(lines, "None is given."));
}

function showEnd() {
  fill(main, element("h1", { tabindex: -1 }, "Thank you"), element("p", {}, "Nothing of this kind is left. ", home()));
}

function showChat(first) {
  let view = first;
  const [root, count] = [element("div"), element("span", { role: "status" })];
  const end = element("button", { onclick: () => isSending || endChat() }, "End this chat");
  const box = new ChatBox(root, {
    name: query.rater,
    invitation: "You speak first. Say hello, or ask about something.",
    send: (text) => !isSending && say(text),
  });

  function update() {
    const [turns, most] = view.turns;
    count.textContent = `Turn ${turns} of ${most}${turns < most ? "" : ". That was the last reply."}`;
    box.fault.textContent = view.notice ?? "";
    if (turns < most) return;
    box.form.remove();
    end.className = "primary onward";
    end.focus();
  }

  async function say(text) {
    const reply = box.expect(text);
    try {
      view = await send(view, { said: text });
    } catch (error) {
      return box.takeBack(reply, error.message);
    }
    if (view.notice) {
      if (view.conversation?.at(-2)?.content !== text) box.giveBack(text); // or else only the answer was lost
      return show(view);
    }
    reply.replaceWith(bubble(view.conversation.at(-1)));
    update();
    box.follow();
  }

  const endChat = () => send(view, { end: true }).then(show, (error) => (box.fault.textContent = error.message));
  fill(
    main,
    heading(view, `Chat ${view.chat[0]} of ${view.chat[1]}`),
    element("p", {}, "Be this user. End the chat when it has run its course. You give scores after the last chat."),
    profile(view),
    root,
    element("div", { class: "bar" }, count, end),
  );
  box.add(...view.conversation.map(bubble));
  update();
}

function question(view, place, name, ticked) {
  const title = name[0].toUpperCase() + name.slice(1).replaceAll("_", " ");
  const field = `${name}-${place}`;
  const choices = Object.entries(view.scale).map(([value, meaning]) =>
    element("label", {}, element("input", { type: "radio", name: field, value, required: true, checked: ticked[field] === value }), `${value} ${meaning}`),
  );
  return element("fieldset", { class: "scale" }, element("legend", {}, element("b", {}, `${title}. `), view.questions[name]), choices);
}

function showScores(view) {
  const [names, isTurn] = [Object.keys(view.questions), view.stage === "replies"];
  const kept = recall(`ticks ${query.level}`, {});
  const ticked = kept.token === view.token ? kept.ticks : {};
  const ticks = () => Object.fromEntries(new FormData(form));
  const fault = element("p", { class: "fault", role: "alert" });
  const cards = view.rated.map((messages, place) =>
    element(
      "section",
      { class: "card" },
      element("h2", {}, `${isTurn ? "Reply" : "Chat"} ${place + 1}`),
      messages.map(bubble),
      names.map((name) => question(view, place, name, ticked)),
    ),
  );

  async function onsubmit(event) {
    event.preventDefault();
    if (isSending) return;
    const given = ticks();
    const scores = view.rated.map((_, place) => Object.fromEntries(names.map((name) => [name, +given[`${name}-${place}`]])));
    try {
      show(await send(view, { scores }));
    } catch (error) {
      fault.textContent = error.message;
    }
  }

  const onchange = () => remember(`ticks ${query.level}`, { token: view.token, ticks: ticks() });
  const foot = element("div", { class: "foot" }, fault, element("button", { class: "primary" }, "Save"));
  const form = element("form", { autocomplete: "off", onsubmit, onchange }, cards, foot);
  fill(
    main,
    heading(view, isTurn ? "Rate each next reply" : `The target was: ${view.target.join(", ")}`),
    profile(view),
    isTurn && folded("The knowledge", false, factList(view.knowledge, "None is given.")),
    isTurn && (view.conversation.length ? view.conversation.map(bubble) : element("p", {}, "The bot speaks first.")),
    form,
  );
  fault.textContent = view.notice ?? "";
}

due().then(show, (error) => fill(main, element("p", { class: "fault", role: "alert" }, error.message), home()));
