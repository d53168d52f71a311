// What the camera saw, with the pixels that answer to a chosen word. A frame's masks are one picture, word under word.
class CameraView {
  constructor(trace) {
    this.frames = trace.frames.filter(frame => frame.camera);
    this.count = trace.camera_words.length;
    this.word = make("select", {ariaLabel: "Query", onchange: () => seek(now)},
      new Option("no query", ""), trace.camera_words.map((word, number) => new Option(word, number)));
    this.canvas = make("canvas", {className: "camera"});
    this.element = make("div", {className: "pair"},
      make("div", {}, make("h3", {}, "What the camera saw"), this.canvas, make("p", {}, this.word)), make("div"));
  }

  show(time) {
    const frame = latest(this.frames, time), pen = this.canvas.getContext("2d");
    const [photo, masks] = frame.pictures ??= ["jpeg", "png"].map(
      (type, number) => make("img", {src: `data:image/${type};base64,${frame.camera[number]}`, onload: () => seek(now)}));
    if (!photo.complete || !masks.complete) return;
    const {width, height} = Object.assign(this.canvas, {width: photo.width, height: photo.height});
    pen.drawImage(photo, 0, 0);
    if (!this.word.value) return;
    const rows = masks.height / this.count;
    pen.globalAlpha = 0.7;
    pen.drawImage(masks, 0, rows * this.word.value, masks.width, rows, 0, 0, width, height);
  }
}
