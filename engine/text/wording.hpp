// Messages and their values, put into a language.
#pragma once

#include <span>

#include "yatz/message.hpp"

namespace yatz {

/// Someone at a screen sees labels, and has no flags to give and no ids to type.
enum class Reader { terminal, screen };

std::string worded(const Value& value, Language language, Reader reader = Reader::terminal);

/// An error or a slip, safe to print. Where it lists several faults, each has a line of its own.
std::string sentences(std::span<const Message> parts, Language language, Reader reader = Reader::terminal);

}  // namespace yatz
