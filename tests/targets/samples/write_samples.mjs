// Have Vercel's AI SDK write its samples: `node write_samples.mjs`, where `ai` and `zod` are installed.
import { writeFileSync } from "node:fs";
import { generateText, readUIMessageStream, simulateReadableStream, stepCountIs, streamText, tool } from "ai";
import { MockLanguageModelV3 } from "ai/test";
import { z } from "zod";

const call = { type: "tool-call", toolCallId: "c1", toolName: "search_policy", input: '{"topic":"returns"}' };
const reply = (text, calls, input, cacheRead, output) => ({
  content: [{ type: "text", text }, ...calls],
  finishReason: { unified: calls.length ? "tool-calls" : "stop" },
  usage: { inputTokens: { total: input, cacheRead }, outputTokens: { total: output } },
  warnings: [],
});
const streamed = ({ content: [{ text }, ...calls], finishReason, usage }) => {
  const words = ["start", "delta", "end"].map((event) => ({ type: `text-${event}`, id: "t", delta: text }));
  return { stream: simulateReadableStream({ chunks: [...words, ...calls, { type: "finish", finishReason, usage }] }) };
};

function agent() {
  const replies = [reply("I will look it up.", [call], 100, 0, 10), reply("Sorry, I do not know.", [], 150, 40, 20)];
  return {
    model: new MockLanguageModelV3({
      doGenerate: async () => replies.shift(),
      doStream: async () => streamed(replies.shift()),
    }),
    tools: { search_policy: tool({ inputSchema: z.object({ topic: z.string() }), execute: async () => "30 days" }) },
    stopWhen: stepCountIs(2),
    prompt: "How long do I have to return a kettle?",
  };
}

const write = (name, data) => writeFileSync(new URL(`${name}.json`, import.meta.url), `${JSON.stringify(data)}\n`);

const result = await generateText(agent());
write("vercel", result.response.messages);
write("vercel_result", result);
let message;
for await (message of readUIMessageStream({ stream: streamText(agent()).toUIMessageStream() }));
write("vercel_ui", [message]);
