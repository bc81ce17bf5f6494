// The page of a public server: a chat, and nothing else.
import { request } from "./api.js";
import { Conversation } from "./conversation.js";

const ask = (messages, signal) => request("v1/chat/completions", { json: { messages, stream: true }, signal });
new Conversation({ ask }).open("customer");
