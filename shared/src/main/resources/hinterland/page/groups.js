// Shows regions together in the topics' tab. A group lives in the URL as the API takes it: NAME:CODE,CODE.

import { action, chip, field, form, html } from "./dom.js";

/** @import { EventContext } from "./context.js" */

/** @param {string} group */
function parsed(group) {
  const colon = group.lastIndexOf(":");
  return { name: group.slice(0, colon), codes: group.slice(colon + 1).split(",") };
}

/**
 * @param {EventContext} context
 * @param {RegionRow[]} free
 */
function groupForm({ state, words, go }, free) {
  const name = html("input", { id: "group-name", required: true, maxlength: 60, pattern: ".*\\S.*" });
  const boxes = free.map(({ code }) => html("input", { type: "checkbox", value: code }));
  const submit = () => {
    const codes = boxes.filter((box) => box.checked).map((box) => box.value);
    if (codes.length === 0) return boxes[0].focus();
    // A name that is in use takes these regions too.
    const at = state.group.findIndex((group) => parsed(group).name === name.value.trim());
    const group =
      at < 0 ? [...state.group, `${name.value.trim()}:${codes}`] : state.group.with(at, `${state.group[at]},${codes}`);
    name.value = "";
    return go({ group });
  };
  const choices = free.map((region, i) => html("label", {}, boxes[i], html("bdi", {}, region.name)));
  return form(
    "grouping",
    submit,
    html("fieldset", {}, html("legend", {}, words.regionsOfGroup), choices),
    field(words.groupName, name),
    html("button", { class: "button" }, words.addGroup),
  );
}

/**
 * @param {EventContext} context
 * @param {Topics["usualGroups"]} usualGroups
 */
export function groupTools(context, usualGroups) {
  const { state, words, go } = context;
  const groups = state.group.map(parsed);
  const free = context.report.regions.filter(({ code }) => !groups.some(({ codes }) => codes.includes(code)));
  const usual = Object.entries(usualGroups).map(([name, codes]) => `${name}:${codes}`);
  const chips = groups.map(({ name, codes }, i) =>
    Object.assign(
      chip(`undo-group-${i}`, words.removeGroup, name, () => go({ group: state.group.toSpliced(i, 1) })),
      { title: codes.map(context.name).join(", ") },
    ),
  );
  const shortcut =
    groups.length > 0
      ? action(words.ungroup, () => go({ group: [] }), { id: "usual-groups" })
      : usual.length > 0 &&
        action(words.usualGroups(Object.keys(usualGroups)), () => go({ group: usual }), {
          id: "usual-groups",
        });
  return html(
    "div",
    { class: "groups" },
    shortcut && html("div", { class: "filters" }, chips, shortcut),
    free.length > 0 &&
      html(
        "details",
        { id: "groups" },
        html("summary", {}, words.groupRegions),
        html("p", {}, words.aboutGroups),
        groupForm(
          context,
          d3.sort(free, (a, b) => a.name.localeCompare(b.name)),
        ),
      ),
  );
}
