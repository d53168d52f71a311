function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

function intervalPlot(title, rows, ticks) {
  const [left, right, step] = [230, 580, 22], height = step * rows.length;
  const x = value => left + (right - left) * (value - ticks[0]) / (ticks.at(-1) - ticks[0]);
  const axis = ticks.flatMap(tick => [
    svg("line", {x1: x(tick), x2: x(tick), y1: 0, y2: height, stroke: tick === 0 ? "#9aa5b1" : "#e6e9ed"}),
    svg("text", {x: x(tick), y: height + 14, "text-anchor": "middle"}, `${100 * tick}`)]);
  const marks = rows.flatMap(({name, mean, low, high, faint}, row) => {
    const y = step * (row + 0.5), colour = faint ? "#8d98a5" : "#1f6fd0";
    return [
      svg("text", {x: left - 10, y: y + 4, "text-anchor": "end"}, name.length > 38 ? `…${name.slice(-37)}` : name),
      svg("line", {x1: x(low), x2: x(high), y1: y, y2: y, stroke: colour, "stroke-width": 2}),
      svg("circle", {cx: x(mean), cy: y, r: 4, fill: colour})];
  });
  return make("div", {}, make("h3", {}, title), svg("svg", {viewBox: `0 0 600 ${height + 20}`, role: "img", "aria-label": title}, ...axis, ...marks));
}

function showTotals() {
  byId("totals").append(table(data.totals[0], data.totals.slice(1)));
  if (data.causes.length > 1) byId("totals").append(table(data.causes[0], data.causes.slice(1)));
  const rates = data.variants.map(({name, summary}) => (
    {name, mean: summary.success_rate, low: summary.success_interval[0], high: summary.success_interval[1]}));
  const gains = data.variants.filter(variant => variant.difference).map(
    ({name, difference}) => ({name, ...difference.success, faint: !difference.success.significant}));
  byId("plots").append(intervalPlot("Success in %, with Wilson 95% intervals", rates, [0, 0.25, 0.5, 0.75, 1]));
  if (gains.length) {
    byId("plots").append(intervalPlot(`Points above ${data.baseline}, with 95% intervals that hold jointly`, gains, [-1, -0.5, 0, 0.5, 1]));
  }
}

function showScenarios() {
  const tallies = new Map();
  data.variants.forEach((variant, number) => {
    const tally = scenario => (tallies.get(scenario) ?? tallies.set(scenario, []).get(scenario))[number] ??= {won: 0, planned: 0};
    for (const scenario of Object.values(variant.planned)) tally(scenario).planned++;
    for (const episode of variant.episodes) tally(episode.scenario).won += episode.status === "success";
  });
  const cell = tally => tally ? make("span", {className: tally.won < tally.planned ? "failure" : "success"}, `${tally.won}/${tally.planned}`) : "";
  const rows = [...tallies].map(([scenario, row]) => [scenario, ...data.variants.map((_, number) => cell(row[number]))]);
  byId("scenarios").append(table(["Scenario", ...data.variants.map(variant => variant.name)], rows));
}

const PAGE = 250;
const COLUMNS = {
  ...(data.variants.length > 1 && {variant: "Variant"}), scenario: "Scenario", seed: "Seed", status: "Status", driving_score: "Score",
  collisions: "Collisions", sim_seconds: "Seconds", tokens: "Tokens", reflex: "Reflex", overruled: "Overruled", reason: "Reason", cause: "Cause",
};
const episodes = data.variants.flatMap((variant, number) => variant.episodes.map(episode => ({...episode, variant: variant.name, number})));
let sortedBy = null, descending = false, shown = PAGE;

function sortBy(key) {
  [descending, sortedBy] = [key === sortedBy && !descending, key];
  const order = (a, b) => typeof a === "string" ? a.localeCompare(b, "en", {numeric: true}) : a - b;
  episodes.sort((a, b) => order(a[key], b[key]) * (descending ? -1 : 1));
  showEpisodes();
}

function showEpisodes() {
  const wanted = byId("filter").value.toLowerCase();
  const matching = episodes.filter(episode => !(byId("failures").checked && episode.status === "success")
    && [episode.variant, episode.scenario, episode.status, episode.reason, episode.cause].join(" ").toLowerCase().includes(wanted));
  const headings = Object.entries(COLUMNS).map(([key, title]) => (
    make("button", {onclick: () => sortBy(key)}, title + (key !== sortedBy ? "" : descending ? " ▼" : " ▲"))));
  const cell = (episode, key) => key === "status" ? make("span", {className: episode.status}, episode.status)
    : key === "driving_score" || key === "sim_seconds" ? episode[key].toFixed(1) : String(episode[key]);
  const rows = matching.slice(0, shown).map(episode => [
    episode.replay ? make("a", {href: `#${episode.number}/${episode.id}`}, "replay") : "", ...Object.keys(COLUMNS).map(key => cell(episode, key))]);
  byId("episodes").replaceChildren(table(["", ...headings], rows));
  Object.assign(byId("more"), {hidden: matching.length <= shown, textContent: `Show more (${matching.length - shown} left)`});
}

byId("filter").oninput = byId("failures").onchange = showEpisodes;
byId("more").onclick = () => { shown *= 4; showEpisodes(); };
byId("settings").textContent = data.variants.map(({name, settings, versions}) => `${name}\n${JSON.stringify({settings, versions}, null, 2)}`).join("\n\n");
byId("results").hidden = byId("by-scenario").hidden = episodes.length === 1 && data.variants[0].summary.planned === 1;
showTotals();
showScenarios();
showEpisodes();
openReplay(location.hash.slice(1) || (episodes.length === 1 ? `0/${episodes[0].id}` : ""));
