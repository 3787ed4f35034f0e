// Prints a line for each test, and the totals last.
import { inspect } from "node:util";

export default async function* report(events) {
  let passed = 0;
  let failed = 0;
  for await (const { type, data } of events) {
    if (type === "test:pass" && data.skip) {
      yield `skipped  ${data.name}\n`;
    } else if (type === "test:pass") {
      passed++;
      yield `ok       ${data.name}\n`;
    } else if (type === "test:fail") {
      failed++;
      yield `FAILED   ${data.name}\n${inspect(data.details.error.cause ?? data.details.error)}\n`;
    } else if (type === "test:stderr") {
      yield data.message;
    }
  }
  yield `${passed} passed, ${failed} failed\n`;
}
