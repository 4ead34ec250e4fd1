// The values that messages take, the messages that every reader needs, and how they are put into a language.
#pragma once

#include <cstdint>

#include <span>
#include "yatz/error.hpp"
#include "yatz/message.hpp"

namespace yatz {

Value asDecimal(double number, int decimals = 2);
/// The same, with its sign unless it rounds to nothing.
Value asSigned(double number, int decimals = 1);
Value asAmount(std::uint64_t count);
/// An amount of any size, to two figures.
Value asRoughly(double number);
/// A chance. It never rounds to 0% or 100% unless it is that.
Value asPercent(double chance, int decimals = 2);
/// "350 KB", "1.2 GB".
Value asBytes(double bytes);
/// Why a call to the system failed, from its `errno`.
Value asReason(int number);

/// "name:", to lead an error.
Message atPlace(const Value& place);
/// "line 7:", to lead an error.
Message atLine(int line);
/// Says that a line of a file was left out.
Message skippedLine(int line, std::string_view text);
/// The messages for input over a size limit, and for a value that is not a whole number within its range.
Message tooLarge(std::size_t mostBytes);
Message notWhole(const Value& given, const Value& least, const Value& most);
/// Marks the message as a closing remark after a list of errors.
Message afterword(Message message);
/// "Did you mean ...?", or else the list of what would work.
Message suggestion(std::string_view typed, const std::vector<std::string>& candidates);

/// Who reads a message. Users of a graphical screen see labels, and can't give flags or type ids.
enum class Reader { terminal, screen };

std::string worded(const Value& value, Language language, Reader reader = Reader::terminal);

/// An error or a slip, safe to print. Where it lists several faults, each has a line of its own.
std::string sentences(std::span<const Message> parts, Language language, Reader reader = Reader::terminal);

}  // namespace yatz
