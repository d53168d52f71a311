function branchElement(node) {
  const imagined = Object.entries(node.imagined).sort((a, b) => b[1] - a[1])[0];
  const parts = [
    make("b", {}, node.maneuver),
    make("span", {title: "The value of the best plan through it, in metres of progress"}, `${node.value}`),
    make("span", {className: node.harmful ? "harmful" : "soft"}, node.outcome),
    node.success !== undefined && make("span", {className: "soft", title: "Its chance of success"}, `succeeds ${percent(node.success)}`),
    node.proposed > 0 && make("span", {className: "soft"}, `proposed ${percent(node.proposed)}`),
    imagined && make("span", {className: "soft"}, `imagined ${imagined[0]} ${percent(imagined[1])}`),
    node.foretold && make("span", {className: "soft"}, `“${node.foretold}”`),
  ];
  const className = node.chosen ? "branch chosen" : "branch";
  if (!node.children.length) return make("div", {className}, parts);
  return make("details", {open: node.chosen}, make("summary", {className}, parts), node.children.map(branchElement));
}

function questionElement(asked, trace) {
  const [answer, share] = asked.answers[0];
  const verdict = asked.fallback ? "unreadable reply" : asked.chance === null ? `${answer} ${percent(share)}` : `yes ${percent(asked.chance)}`;
  return make("details", {className: "question"},
    make("summary", {}, make("span", {className: "soft"}, `${asked.prompt}: `), asked.text.split("\n").slice(-1)[0], " ", make("b", {}, verdict)),
    make("pre", {}, make("span", {className: "soft"}, trace.preambles[asked.prompt]), asked.text),
    asked.words && make("p", {}, asked.words),
    make("p", {className: "soft"}, asked.answers.map(([text, chance]) => `${text} ${percent(chance)}`).join(" · ")));
}

function decisionElements(decision, trace) {
  if (!decision) return [];
  const heading = `Decision at ${decision.t.toFixed(1)} s${decision.overruled ? ": the rollouts overruled the model" : ""}`;
  const tree = make("div", {}, make("h3", {}, heading), decision.situation && make("p", {}, decision.situation),
    make("div", {className: "tree"}, decision.tree.map(branchElement)));
  if (!decision.asked.length && !decision.polygons) return [tree];
  const polygons = decision.polygons && make("details", {}, make("summary", {}, "The state as polygons"), make("pre", {}, decision.polygons));
  return [tree, make("div", {}, make("h3", {}, "What the model was asked"),
    make("div", {className: "questions"}, polygons, decision.asked.map(asked => questionElement(asked, trace))))];
}
