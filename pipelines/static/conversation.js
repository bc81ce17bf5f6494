// A conversation with the server's bot. It outlasts a reload, even in the middle of a reply.
import { events, patiently } from "./api.js";
import { ChatBox, bubble, fill, recall, remember } from "./parts.js";

export class Conversation {
  // `ask(messages, signal)` requests a streamed chat completion. `explain(result)` gives what stands under a reply,
  // and `onresult` is told of the latest result, if any.
  constructor({ ask, explain = () => null, onresult = () => {} }) {
    Object.assign(this, { ask, explain, onresult });
    const send = (text) => this.saved?.pending === null && this.reply(text);
    this.box = new ChatBox(document.querySelector("#chat"), { name: "chat", invitation: "Say hello to begin.", send });
    document.querySelector("#restart").addEventListener("click", () => {
      if (this.saved) this.open(this.name, true);
      this.box.input.focus();
    });
  }

  // Each name has its own conversation.
  open(name, isNew = false) {
    this.underWay?.abort();
    this.name = name;
    this.saved = (!isNew && recall(`chat ${name}`)) || { messages: [], pending: null };
    this.save();
    fill(this.box.log);
    this.box.fault.textContent = "";
    for (const message of this.saved.messages) this.box.add(bubble(message), this.under(message));
    this.onresult(this.saved.messages.at(-1)?.result);
    if (this.saved.pending) this.reply(this.saved.pending);
  }

  // For when what `ask` sends has changed: a reply under way begins again.
  refresh() {
    if (this.saved.pending) this.open(this.name);
  }

  save() {
    remember(`chat ${this.name}`, this.saved);
  }

  under({ result }) {
    return (result && this.explain(result)) ?? "";
  }

  async reply(text) {
    const { signal } = (this.underWay = new AbortController());
    const [said, shown] = [{ role: "user", content: text }, this.box.expect(text)];
    const messages = [...this.saved.messages.map(({ result, ...message }) => message), said];
    this.saved.pending = text;
    this.save();
    try {
      const result = await patiently(() => this.stream(messages, shown, signal));
      signal.throwIfAborted();
      const reply = { role: "assistant", content: result.response, action: result.action, topic: result.topic, result };
      delete this.saved.messages.at(-1)?.result.graph; // only the latest is drawn
      this.saved.messages.push(said, reply);
      shown.replaceWith(bubble(reply), this.under(reply));
      this.box.follow();
      this.onresult(result);
    } catch (error) {
      if (signal.aborted) return;
      this.box.takeBack(shown, error.message);
    }
    this.saved.pending = null;
    this.save();
  }

  async stream(messages, shown, signal) {
    let result;
    shown.textContent = "";
    for await (const chunk of events(await this.ask(messages, signal))) {
      shown.append(chunk.choices[0].delta.content ?? "");
      this.box.follow();
      result = chunk.trip;
    }
    return result;
  }
}
