// A command's flags and arguments, checked with clear errors.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>
#include "engine/text/json.hpp"

namespace yatz {

/// Its help is the wording `help.COMMAND--NAME`, or else `help.--NAME`.
struct Flag {
  std::string_view name;
  /// What stands for its value in the help; empty for a switch.
  std::string_view value = {};
  bool repeats = false;
};

/// The letter of a flag's short form, the same in every command; or 0.
char shortFormOf(std::string_view flag);
/// Spells out `-r yams`, `-n2` and `-ej`.
std::vector<std::string> withLongFlags(const std::vector<std::string>& words);

class Options {
 public:
  /// Throws InputError.
  Options(std::string_view command, std::span<const Flag> flags, const std::vector<std::string>& words);

  bool has(const std::string& flag) const { return values_.contains(flag); }
  std::optional<std::string> text(const std::string& flag) const;
  std::vector<std::string> texts(const std::string& flag) const;
  /// The given ones of these numeric flags, as the fields of a request. The schema checks their values.
  Json fields(std::initializer_list<const char*> flags) const;
  std::optional<int> whole(const std::string& flag, int least, int most) const;
  std::optional<std::uint64_t> count(const std::string& flag, std::uint64_t least, std::uint64_t most) const;
  std::optional<double> number(const std::string& flag, double least, double most) const;

  /// The positional arguments. Throws InputError if there are too many.
  const std::vector<std::string>& arguments(std::size_t most) const;
  /// Which of the choices the first argument is.
  std::size_t action(const std::vector<std::string>& choices) const;

  /// Throws InputError if `flag` is given with any of the others.
  void forbid(const std::string& flag, std::initializer_list<const char*> others) const;
  /// Throws InputError if any of these is given: they only go with `what`.
  void onlyWith(std::initializer_list<const char*> flags, std::string_view what) const;

 private:
  std::string command_;
  std::map<std::string, std::vector<std::string>> values_;
  std::vector<std::string> arguments_;
};

}  // namespace yatz
