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

/// A file's bytes, or standard input's for `-`. Throws InputError for `field` past the size limit.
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
  /// Not yet checked. For a game record, this is the sheet of the player who is next.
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
  /// `namedRules`, or else the game that the sheet's boxes and words suggest; null if that is the usual game.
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
  /// Whether `next` has a line to give without waiting. Like `next`, it invalidates the last line's text.
  bool hasLine();

 private:
  void fill();

  std::string buffer_;
  /// Where the next line starts in `buffer_`, and where the search for its end resumes.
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

/// The path of the user's settings, which need not exist. Empty if the user has no home folder.
std::filesystem::path configFile();

/// The user's default game. A relative path in the settings file starts from its folder. Throws InputError.
std::optional<Setting> usualRules();
std::optional<Setting> usualLanguage();

/// Loads the languages in the folder YATZ_LOCALES, so that a translation can be tried without a build.
void addOwnLanguages();

}  // namespace yatz
