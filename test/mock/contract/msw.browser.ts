import { setupWorker } from "msw/browser";
import { createMockSubako, demoAgent } from "subako-kit/mock";
import { subakoHandlers } from "subako-kit/msw";
import { afterAll, beforeAll } from "vitest";
import { describeContract } from "./suite.js";

const url = "/api/subako";
const mock = createMockSubako({ agent: demoAgent });
const worker = setupWorker(...subakoHandlers(mock, { baseUrl: url }));
beforeAll(async () => {
  await worker.start({ quiet: true, onUnhandledRequest: "bypass" });
});
afterAll(() => worker.stop());

describeContract(() => ({ url, apiKey: mock.apiKey, fetch }), { inBrowser: true });
