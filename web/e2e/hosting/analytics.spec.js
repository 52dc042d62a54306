import { expect, test } from "../support/test.js";
import { ADDRESSES, openSurvival, play } from "./rooms.js";

// Stands in for Google's tag: it sends each command to where the real one reports.
const TAG = `
  const report = (command) => fetch("https://region1.google-analytics.com/g/collect", {
    method: "POST", mode: "no-cors", body: JSON.stringify([String(command), ...command]),
  });
  dataLayer.forEach(report);
  dataLayer.push = report;`;

/** Answers every request for another site itself, and returns the growing list of them. */
async function intercept(page, server) {
  const requests = [];
  await page.context().route(
    (url) => url.origin !== server.url,
    (route) => {
      requests.push(route.request());
      return route.fulfill({ contentType: "text/javascript", body: TAG });
    },
  );
  return requests;
}

test("with no analytics id, the page contacts nobody", async ({ page, server }) => {
  const requests = await intercept(page, server);
  await openSurvival(page);
  await play(page);
  for (const address of ADDRESSES) {
    await page.goto(address, { waitUntil: "networkidle" });
    await expect(page.getByRole("navigation", { name: "Rooms" })).toBeVisible();
  }
  expect(requests.map((request) => request.url())).toEqual([]);
});

test.describe("with an analytics id", () => {
  test.use({ serverOptions: { args: ["--analytics-id", "G-TEST123"] } });

  test("page views and game events are reported, and a link's query is not", async ({ page, server }) => {
    const requests = await intercept(page, server);
    const commands = () => requests.flatMap((request) => (request.postData() ? [JSON.parse(request.postData())] : []));
    const command = (name, subject, details) => ["[object Arguments]", name, subject, expect.objectContaining(details)];

    await page.goto("/?mine=1#mine");
    await expect.poll(commands).toContainEqual(command("config", "G-TEST123", { page_location: `${server.url}/` }));
    expect(requests[0].url()).toBe("https://www.googletagmanager.com/gtag/js?id=G-TEST123");

    await openSurvival(page);
    await play(page);
    await expect.poll(commands).toContainEqual(command("event", "game_start", { difficulty: "normal" }));
  });
});
