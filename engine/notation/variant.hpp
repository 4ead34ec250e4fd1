// A game given by how it differs from another.
#pragma once

#include "engine/text/json.hpp"
#include "yatz/ruleset.hpp"

namespace yatz {

/// The whole ruleset that a patch with `extends` stands for. Throws InputError.
Json variantJson(const JsonView& patch);

/// The rules with each `BOX.FIELD=VALUE` or `FIELD=VALUE` applied in turn. Throws an InputError for the field
/// "set".
Rules withSettings(const Ruleset& rules, std::span<const std::string> settings);

}  // namespace yatz
