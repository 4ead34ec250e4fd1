// Which code each message gives to an error. docs/protocol.md lists the codes.
#pragma once

#include <span>
#include <string_view>

#include "yatz/error.hpp"

namespace yatz {

struct CodedMessages {
  ErrorCode code;
  std::string_view name;
  /// Wording keys, between spaces. One that ends in `_` or `.` stands for all that it begins.
  std::string_view keys;
};

/// By ErrorCode. A message has the first code that lists it.
std::span<const CodedMessages> errorCodes();

}  // namespace yatz
