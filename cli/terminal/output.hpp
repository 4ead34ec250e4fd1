// Standard output and standard error.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace yatz {

/// Thrown when the pipe's reader has closed it, as `head` does. The program then ends silently.
struct OutputClosed {};

/// Unbuffered. Throws OutputClosed, or Error if the text can't be written.
void print(std::string_view text);
/// The same for many texts, without joining them first.
void printAll(std::span<const std::string_view> texts);
void printLine(std::string_view text = "");

/// "yatz: text" on standard error. An error may list its faults a line each.
void complain(std::string_view text);

bool isTerminal(int descriptor);
/// Whether it is a terminal, and NO_COLOR is not set.
bool takesColour(int descriptor);

/// These add colour only on a terminal, and only without NO_COLOR.
std::string bold(std::string_view text);
std::string dim(std::string_view text);
std::string green(std::string_view text);
std::string red(std::string_view text);

/// How many cells the text takes, less its colour.
int visibleWidth(std::string_view text);

}  // namespace yatz
