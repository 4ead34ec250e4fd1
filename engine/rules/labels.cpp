#include "engine/rules/labels.hpp"

#include "engine/text/catalogue.hpp"
#include "engine/text/text.hpp"

namespace yatz {
namespace {

/// A house rule may have ids that no language knows.
Value nameOrId(const MessageKey& name, const std::string& id) {
  return hasWording(name) ? Value(Message(name)) : Value(id);
}

}  // namespace

Value asBox(const Ruleset& rules, BoxId box) {
  const Box& named = rules.boxes()[box];
  return {Value::Kind::box,
          named.id,
          {named.label.empty() ? nameOrId(MessageKey("box", named.id), named.id) : printable(named.label)}};
}

Value asColumn(const Ruleset& rules, ColumnId column) {
  const std::string& id = rules.columns()[column].id;
  return {Value::Kind::column, id, {nameOrId(MessageKey("column", id), id)}};
}

Value asCell(const Ruleset& rules, Cell cell) {
  Value name = asBox(rules, cell.box);
  if (rules.columns().size() > 1)
    name = Message("rules.cell", {{"box", name}, {"column", asColumn(rules, cell.column)}});
  return {Value::Kind::cell, rules.cellName(cell), {name}};
}

}  // namespace yatz
