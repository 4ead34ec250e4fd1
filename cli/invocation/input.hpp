// Files, standard input and the user's settings, and the arguments that may name a file.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include "engine/import/import.hpp"
#include "engine/text/limits.hpp"
#include "yatz/context.hpp"
#include "yatz/sheet.hpp"

namespace yatz {

/// A file's bytes, or standard input's for `-`. Throws InputError, laid at `field`, past the size limit.
std::string readInput(const std::string& path, const std::string& field,
                      std::size_t mostBytes = limits::kInputBytes);

/// What a text file or a workbook says. With no `encoding`, it is detected. Throws InputError.
std::string fileText(std::string_view bytes, const std::string& encoding = "");
/// The same for a file that is yet to be read.
std::string readText(const std::string& path, const std::string& field, const std::string& encoding = "",
                     std::size_t mostBytes = limits::kInputBytes);

/// A built-in game's name, or a ruleset file.
Rules rulesFrom(const std::string& nameOrFile, const std::string& encoding = "");

struct GivenSheets {
  /// Not yet checked. From a game record, it is that of whoever plays next.
  Sheet sheet;
  /// A record's other players, in the order in which they follow.
  std::vector<Sheet> others = {};
  SheetNotes notes = {};
};

/// A flag's value: a sheet's text, or the name of a file. It is read once, since the file may be a pipe.
struct SheetSource {
  SheetSource(const std::string& textOrFile, const std::string& encoding);

  /// The game that a file names, or null. Throws InputError.
  Rules namedRules() const;
  /// That, or else the game that its boxes and words show; null if they show none but the usual one.
  Rules ownRules(const ImportOptions& usual) const;
  GivenSheets read(const ImportOptions& options) const;

  /// Empty if the value is no file.
  std::string path;
  std::string text;
};

/// Standard input, a line at a time, in bounded memory.
class LineReader {
 public:
  struct Line {
    std::string_view text;
    /// The line was past the size limit, and has been skipped.
    bool tooLong = false;
  };

  /// Nothing at the end of the input. The text lasts until the next call. Throws Interrupted.
  std::optional<Line> next(const Context& context);
  /// Whether `next` has a line to give without waiting. This too ends the life of the last line's text.
  bool hasLine();

 private:
  void fill();

  std::string buffer_;
  /// Where the next line starts, and how far it is known to go on.
  std::size_t start_ = 0;
  std::size_t searched_ = 0;
  bool tooLong_ = false;
  bool ended_ = false;
};

struct Setting {
  std::string value;
  /// The variable or the file, for an error to name.
  std::string source;
};

/// It need not exist. Empty if the user has no home.
std::filesystem::path configFile();

/// The game when none is named. A ruleset's path in the file is from the file's folder. Throws InputError.
std::optional<Setting> usualRules();
std::optional<Setting> usualLanguage();

/// Takes in the files of the folder YATZ_LOCALES, so that a translation can be tried without a build.
void addOwnLanguages();

}  // namespace yatz
