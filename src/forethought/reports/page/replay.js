const awaited = {};
function replayLoaded(key, packed) { awaited[key](packed); }

async function loadTrace(key) {
  const packed = byId(`replay-${key}`)?.textContent ?? await new Promise((resolve, reject) => {
    awaited[key] = resolve;
    const onerror = () => reject(new Error("This replay is in the replays folder, which is not beside the page."));
    document.head.append(make("script", {src: `replays/${key}.js`, onerror}));
  });
  const bytes = Uint8Array.from(atob(packed), letter => letter.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

const latest = (items, time) => items.findLast(item => item.t <= time + 1e-6);

class Player {
  constructor(name, trace) {
    this.trace = trace;
    [this.memories, this.glimpses] = ["memory", "lanes"].map(key => trace.frames.filter(frame => frame[key]));
    const worlds = (this.glimpses[0]?.worlds ?? []).map((_, number) => new Option(`sampled world ${number + 1}`, number));
    this.world = make("select", {ariaLabel: "World", onchange: () => seek(now)}, new Option("as observed", ""), worlds);
    this.lanes = make("input", {type: "checkbox", checked: trace.mapless, onchange: () => seek(now)});
    [this.truth, this.belief] = [new View(), new View()];
    [this.status, this.details] = [make("p", {className: "status"}), make("div", {className: "pair"})];
    this.camera = trace.camera_words && new CameraView(trace);
    const record = trace.record, believes = trace.frames[0].tracks !== undefined;
    this.element = make("div", {className: "player"},
      make("p", {}, make("b", {}, `${name}: `), make("span", {className: record.status}, `${record.status}, ${record.reason}`), `. Score ${record.driving_score.toFixed(1)}.`, record.cause && ` Cause, in the agent's view: ${record.cause}.`),
      make("div", {className: "pair"},
        make("div", {}, make("h3", {}, "What was true"), this.truth.canvas),
        believes && make("div", {}, make("h3", {}, "What the agent believed, and the branches that it weighed"), this.belief.canvas,
          this.glimpses.length > 0 && make("p", {}, this.world, " ", make("label", {}, this.lanes, " lane field, coloured by direction")))),
      this.camera?.element, this.status, record.traceback && make("pre", {}, record.traceback), this.details);
  }

  show(time) {
    const trace = this.trace, frame = latest(trace.frames, time), next = trace.frames.find(one => one.t > time + 1e-6);
    const share = next ? (time - frame.t) / (next.t - frame.t) : 0, actors = between(frame.actors, next?.actors, share);
    drawTruth(this.truth, trace, frame, actors);
    const believed = latest(trace.frames.filter(one => one.tracks), time), decision = latest(trace.decisions, time);
    if (believed) {
      const glimpse = latest(this.glimpses, time), world = glimpse?.worlds[this.world.value];
      const layers = [world ?? latest(this.memories, time)?.memory, this.lanes.checked && glimpse?.lanes].filter(Boolean);
      drawBelief(this.belief, trace, believed, actors[0], between(believed.tracks, next?.tracks, share), layers, decision);
    }
    this.camera?.show(time);
    const said = latest(trace.messages, time);
    this.status.textContent = [`${frame.speed.toFixed(1)} m/s`, believed?.maneuver, believed?.reflex && `reflex brakes: ${believed.reflex}`,
      said && `says ${said.kind}: ${said.text}`].filter(Boolean).join(" · ");
    if (decision !== this.decision) this.details.replaceChildren(...decisionElements(this.decision = decision, trace));
  }
}

let players = [], now = 0, playing = false, opening = 0;

function seek(time) {
  now = Math.min(Math.max(time, 0), Number(byId("scrub").max));
  byId("scrub").value = now;
  byId("clock").textContent = `${now.toFixed(1)} s`;
  for (const player of players) player.show(now);
}

function setPlaying(on) {
  playing = on;
  byId("play").textContent = on ? "Pause" : "Play";
  if (on && now >= Number(byId("scrub").max)) seek(0);
  let last = performance.now();
  const tick = clock => {
    if (!playing) return;
    seek(now + Math.max(clock - last, 0) / 1000);
    last = clock;
    now >= Number(byId("scrub").max) ? setPlaying(false) : requestAnimationFrame(tick);
  };
  requestAnimationFrame(tick);
}

// The address names the replay, as #variant/episode or #variant/episode/other, so that it can be linked to.
async function openReplay(address) {
  const [first, id, second] = address.split("/"), ticket = ++opening;
  const find = number => data.variants[number]?.episodes.find(episode => episode.id === id && episode.replay);
  if (!find(first)) return;
  setPlaying(false);
  byId("replay").hidden = false;
  byId("replay-title").textContent = `${find(first).scenario}, seed ${find(first).seed}`;
  const others = data.variants.map((_, number) => String(number)).filter(number => number !== first && find(number));
  byId("beside-label").hidden = !others.length;
  byId("beside").replaceChildren(new Option("nothing", ""), ...others.map(number => new Option(data.variants[number].name, number, false, number === second)));
  byId("beside").onchange = event => { location.hash = [first, id, event.target.value].filter(Boolean).join("/"); };
  try {
    const loaded = await Promise.all([first, second].filter(find).map(
      async number => new Player(data.variants[number].name, await loadTrace(find(number).replay))));
    if (ticket !== opening) return;
    players = loaded;
  } catch (error) {
    players = [];
    return byId("players").replaceChildren(make("p", {className: "error"}, error.message));
  }
  const end = byId("scrub").max = Math.max(...players.map(player => player.trace.frames.at(-1).t));
  byId("task").textContent = `“${players[0].trace.task}”`;
  byId("players").replaceChildren(...players.map(player => player.element));
  byId("marks").replaceChildren(...players[0].trace.decisions.map(
    decision => make("i", {className: decision.deliberated ? "asked" : "", style: `left: ${100 * decision.t / end}%`})));
  seek(0);
}

const decisionTimes = () => players.flatMap(player => player.trace.decisions.map(decision => decision.t)).sort((a, b) => a - b);
byId("play").onclick = () => setPlaying(!playing);
byId("scrub").oninput = event => seek(Number(event.target.value));
byId("earlier").onclick = () => seek(decisionTimes().findLast(time => time < now - 1e-6) ?? 0);
byId("later").onclick = () => seek(decisionTimes().find(time => time > now + 1e-6) ?? Infinity);
addEventListener("hashchange", () => openReplay(location.hash.slice(1)).then(() => byId("replay").scrollIntoView()));
