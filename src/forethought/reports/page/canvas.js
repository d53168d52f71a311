const VIEW = {width: 1100, height: 560, scale: 12};
const SCENERY = {5: "building", 6: "pole", 7: "vegetation"};

// A top-down view in world metres, with the ego facing right.
class View {
  constructor() {
    this.canvas = make("canvas", {width: VIEW.width, height: VIEW.height});
    this.pen = this.canvas.getContext("2d");
  }

  begin([x, y, yaw], background) {
    const pen = this.pen;
    pen.resetTransform();
    pen.fillStyle = background;
    pen.fillRect(0, 0, VIEW.width, VIEW.height);
    pen.translate(VIEW.width / 4, VIEW.height / 2);
    pen.scale(VIEW.scale, -VIEW.scale);
    pen.rotate(-yaw);
    pen.translate(-x, -y);
    this.labelled = [];
  }

  trace(points) {
    this.pen.beginPath();
    for (const [x, y] of points) this.pen.lineTo(x, y);
  }

  area(points, colour) {
    this.trace(points);
    this.pen.fillStyle = colour;
    this.pen.fill();
    this.line(points, colour, 0.08);
  }

  line(points, colour, width, dashes = []) {
    this.trace(points);
    Object.assign(this.pen, {strokeStyle: colour, lineWidth: width}).setLineDash(dashes);
    this.pen.stroke();
  }

  box([x, y, yaw, length, width], colour, edge, dashes) {
    const [cos, sin] = [Math.cos(yaw) / 2, Math.sin(yaw) / 2];
    const corners = [[1, 1], [-1, 1], [-1, -1], [1, -1], [1, 1]].map(
      ([a, b]) => [x + a * length * cos - b * width * sin, y + a * length * sin + b * width * cos]);
    if (colour) this.area(corners, colour);
    if (edge) this.line(corners, edge, 0.12, dashes);
  }

  label([x, y], text) {
    const pen = this.pen, at = pen.getTransform().transformPoint({x, y});
    pen.save();
    pen.resetTransform();
    Object.assign(pen, {font: "19px system-ui", textAlign: "center", lineWidth: 4, strokeStyle: "white", fillStyle: "#1d232b"});
    const half = pen.measureText(text).width / 2;
    const free = top => this.labelled.every(other => Math.abs(other.x - at.x) > half + other.half || Math.abs(other.top - top) > 20);
    const top = [at.y - 20, at.y + 34, at.y + 56].find(free);
    if (top !== undefined) {
      this.labelled.push({x: at.x, top, half});
      pen.setLineDash([]);
      pen.strokeText(text, at.x, top);
      pen.fillText(text, at.x, top);
    }
    pen.restore();
  }
}

// Frames are 0.2 s apart. Things glide between them by moving towards the nearest like thing in the next.
function between(things, next, share) {
  return things.map(thing => {
    const distance = other => Math.hypot(other[0] - thing[0], other[1] - thing[1]);
    const later = (next ?? []).filter(other => other[5] === thing[5] && distance(other) < 8 && Math.cos(other[2] - thing[2]) > 0.8)
      .sort((a, b) => distance(a) - distance(b))[0] ?? thing;
    const turn = Math.asin(Math.sin(later[2] - thing[2]));
    return [thing[0] + (later[0] - thing[0]) * share, thing[1] + (later[1] - thing[1]) * share, thing[2] + turn * share, ...thing.slice(3)];
  });
}

function drawTruth(view, trace, frame, actors) {
  const colours = data.colours;
  view.begin(actors[0], colours.grass);
  for (const [colour, outline] of trace.ground.areas) view.area(outline, colours[colour]);
  const dashed = new Set();
  for (const [broken, points] of trace.ground.lines) {
    // Two lanes share a line, and their dashes would fill each other's gaps.
    const ends = [points[0], points.at(-1)].map(point => point.map(Math.round).join()).sort().join();
    if (!broken || !dashed.has(ends)) view.line(points, colours.marking, 0.14, broken ? [3, 4] : []);
    if (broken) dashed.add(ends);
  }
  for (const box of trace.ground.scenery) view.box(box, colours[SCENERY[box[5]]]);
  view.line(trace.route, "#6fb1ff66", 0.8);
  for (const [x, y, yaw, state] of frame.signals) view.box([x, y, yaw, 0.6, 3.2], colours[state]);
  actors.forEach((box, n) => view.box(box, colours[n ? (box[6] ? "actor" : "litter") : "ego"], "#222"));
  for (const box of actors.slice(1)) view.label(box, trace.words[box[5]]);
}

function drawBelief(view, trace, frame, ego, tracks, layers, decision) {
  const pen = view.pen;
  view.begin(ego, "#20252c");
  for (const layer of layers) {
    const [x, y, yaw, size, png] = layer;
    layer.image ??= make("img", {src: `data:image/png;base64,${png}`, onload: () => seek(now)});
    if (!layer.image.complete) continue;
    pen.save();
    pen.translate(x, y);
    pen.rotate(yaw);
    pen.imageSmoothingEnabled = false;
    pen.drawImage(layer.image, -size / 2, -size / 2, size, size);
    pen.restore();
  }
  for (const [, points] of trace.mapless ? [] : trace.ground.lines) view.line(points, "#ffffff38", 0.1);
  const branches = nodes => nodes.flatMap(node => [node, ...branches(node.children)]);
  for (const node of branches(decision?.tree ?? []).sort((a, b) => a.chosen - b.chosen)) {
    view.line(node.path, node.chosen ? "#4da3ff" : node.harmful ? "#ff6b61aa" : "#b9f0c8aa", node.chosen ? 0.5 : 0.14);
  }
  for (const track of tracks) {
    const [x, y, yaw, , , label, speed, unseen] = track, harmless = frame.harmless.includes(label);
    view.box(track, unseen ? null : data.colours[harmless ? "litter" : "actor"], "#ffd9a8", unseen ? [0.4, 0.3] : []);
    view.line([[x, y], [x + speed * Math.cos(yaw), y + speed * Math.sin(yaw)]], "#ffd9a8", 0.14);
  }
  view.box(ego, data.colours.ego, "white");
  for (const track of tracks) {
    view.label(track, (trace.believed_words ?? trace.words)[track[5]] + (frame.harmless.includes(track[5]) ? " (harmless)" : track[7] ? " (hidden)" : ""));
  }
}
