// The fields that several methods share. The schema has checked them, but a reader can still throw
// InputError.
#pragma once

#include "engine/record/record.hpp"
#include "engine/sheets/short_form.hpp"
#include "engine/text/json.hpp"
#include "service/methods/call.hpp"

namespace yatz {

/// The request's `rules`, which is never a path, or else the call's.
Rules readRules(const Call& call, const JsonView& request);
/// The request's `record`: a file's text, or a JSON record as it is.
std::string recordText(const JsonView& request);
/// As with --rules, the request's own `rules` override a record's.
RulesChoice readRulesChoice(const Call& call, const JsonView& request);
/// The request's `seed`, or else a fresh one.
std::uint64_t readSeed(const JsonView& request);
/// The request's `date`, or nothing.
std::string readDate(const JsonView& request);
Language readLanguage(const JsonView& field);
bool readFlag(const JsonView& request, std::string_view key);

Dice readDice(const JsonView& field);
/// The request's `dice`, with its `roll` or `rolls_left`, in a turn of so many rolls.
std::optional<Roll> readRoll(const JsonView& request, int rolls, int mostLeft);

}  // namespace yatz
