// Line editing, history and completion on a terminal, by libedit.
#pragma once

#include <cstdio>
#include <functional>
#include <vector>

#include "yatz/context.hpp"

namespace yatz {

/// Reads a line after a prompt. Tab completes to one of the given lines. One that ends in a space is a
/// prefix, and is offered in place of the lines that start with it until it has been typed. Returns nothing
/// after Ctrl-D, Ctrl-C or a hang-up.
using LineEditor = std::function<std::optional<std::string>(std::string, std::vector<std::string>)>;

/// Reads standard input and draws on `screen`. Both must be terminals.
LineEditor editLines(std::FILE* screen, std::stop_token stop);

}  // namespace yatz
