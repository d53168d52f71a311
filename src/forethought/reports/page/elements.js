const data = JSON.parse(document.getElementById("data").textContent);
const byId = id => document.getElementById(id);
const percent = share => `${Math.round(100 * share)}%`;

// Children are appended as nodes or as text, never parsed, so a task or a model's reply cannot become markup.
function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.flat().filter(child => ![null, undefined, false, ""].includes(child)));
  return element;
}

function table(headings, rows) {
  const row = (tag, cells) => make("tr", {}, cells.map(cell => make(tag, {}, cell)));
  return make("table", {}, make("thead", {}, row("th", headings)), make("tbody", {}, rows.map(cells => row("td", cells))));
}
