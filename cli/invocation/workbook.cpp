#include "cli/invocation/workbook.hpp"

#include <fmt/format.h>
#include <minizip/unzip.h>

#include <chrono>
#include <cmath>
#include <map>
#include <memory>
#include <pugixml.hpp>

#include "engine/text/limits.hpp"
#include "engine/text/text.hpp"

namespace yatz {
namespace {

[[noreturn]] void refuseWorkbook() { throw InputError("", Message(ErrorCode::cannotRead, "error.workbook")); }
[[noreturn]] void refuseUnpackedSize() {
  throw InputError(
      "", Message(ErrorCode::tooLarge, "error.workbook_size", {{"limit", asBytes(limits::kUnpackedBytes)}}));
}

class Archive {
 public:
  explicit Archive(std::string_view bytes) : bytes_(bytes) {
    zlib_filefunc_def files{};
    fill_fopen_filefunc(&files);
    files.opaque = &bytes_;
    files.zopen_file = [](void* opaque, const char* /*name*/, int /*mode*/) -> void* {
      const auto* held = static_cast<std::string_view*>(opaque);
      return fmemopen(const_cast<char*>(held->data()), held->size(), "rb");
    };
    zip_.reset(unzOpen2("", &files));
    if (!zip_) refuseWorkbook();
    std::uint64_t size = 0;
    for (int status = unzGoToFirstFile(zip_.get()); status == UNZ_OK; status = unzGoToNextFile(zip_.get())) {
      if ((size += sizeOfCurrent()) > limits::kUnpackedBytes) refuseUnpackedSize();
    }
  }

  /// An empty document if there is no such file.
  pugi::xml_document xml(const std::string& name) {
    pugi::xml_document document;
    if (unzLocateFile(zip_.get(), name.c_str(), 2) != UNZ_OK) return document;
    // Unpack only the size that the archive states. Count every read: several worksheets may name one file.
    std::string text(sizeOfCurrent(), '\0');
    if ((unpacked_ += text.size()) > limits::kUnpackedBytes) refuseUnpackedSize();
    const bool isRead = unzOpenCurrentFile(zip_.get()) == UNZ_OK &&
                        unzReadCurrentFile(zip_.get(), text.data(), text.size()) == std::ssize(text);
    if (unzCloseCurrentFile(zip_.get()) != UNZ_OK || !isRead ||
        !document.load_buffer(text.data(), text.size(), pugi::parse_default | pugi::parse_ws_pcdata_single))
      refuseWorkbook();
    return document;
  }

 private:
  std::uint64_t sizeOfCurrent() {
    unz_file_info64 info{};
    if (unzGetCurrentFileInfo64(zip_.get(), &info, nullptr, 0, nullptr, 0, nullptr, 0) != UNZ_OK)
      refuseWorkbook();
    return std::min<std::uint64_t>(info.uncompressed_size, limits::kUnpackedBytes + 1);
  }

  std::string_view bytes_;
  std::unique_ptr<void, int (*)(unzFile)> zip_{nullptr, unzClose};
  std::uint64_t unpacked_ = 0;
};

/// Some programs put a prefix before every name: `x:row`.
bool isCalled(std::string_view name, std::string_view wanted) {
  return name.substr(name.find(':') + 1) == wanted;
}

std::vector<pugi::xml_node> childrenOf(pugi::xml_node parent, std::string_view name) {
  std::vector<pugi::xml_node> found;
  for (const pugi::xml_node child : parent.children()) {
    if (isCalled(child.name(), name)) found.push_back(child);
  }
  return found;
}

pugi::xml_node childOf(pugi::xml_node parent, std::string_view name) {
  return parent.find_child([&](pugi::xml_node child) { return isCalled(child.name(), name); });
}

/// A string may be in several runs, each with its own font.
std::string stringIn(pugi::xml_node item) {
  std::string text = childOf(item, "t").child_value();
  for (const pugi::xml_node run : childrenOf(item, "r")) text += childOf(run, "t").child_value();
  return text;
}

/// By style: whether it shows a number as a date. The built-in formats of dates are 14 to 17, and 22.
std::vector<bool> dateStylesOf(pugi::xml_node styles) {
  std::map<int, bool> isDate{{14, true}, {15, true}, {16, true}, {17, true}, {22, true}};
  for (const pugi::xml_node format : childrenOf(childOf(styles, "numFmts"), "numFmt")) {
    // Skip what is in quotes and brackets: literal words and colours, whose letters are not date codes.
    const std::vector<std::string_view> pieces = split(format.attribute("formatCode").value(), "\"[]");
    bool& hasDay = isDate[format.attribute("numFmtId").as_int()] = false;
    for (std::size_t i = 0; i < pieces.size(); i += 2)
      hasDay = hasDay || (pieces[i].find_first_of("dDyY") != std::string_view::npos &&
                          pieces[i].find_first_of("0#") == std::string_view::npos && pieces[i] != "Standard");
  }
  std::vector<bool> dates;
  for (const pugi::xml_node style : childrenOf(childOf(styles, "cellXfs"), "xf"))
    dates.push_back(isDate[style.attribute("numFmtId").as_int()]);
  return dates;
}

class WorkbookReader {
 public:
  explicit WorkbookReader(std::string_view bytes) : archive_(bytes) {}

  std::string read() {
    const pugi::xml_document book = archive_.xml("xl/workbook.xml");
    const pugi::xml_document links = archive_.xml("xl/_rels/workbook.xml.rels");
    const pugi::xml_document strings = archive_.xml("xl/sharedStrings.xml");
    for (const pugi::xml_node item : childrenOf(strings.document_element(), "si"))
      strings_.push_back(stringIn(item));
    dates_ = dateStylesOf(archive_.xml("xl/styles.xml").document_element());
    countsFrom1904_ = childOf(book.document_element(), "workbookPr").attribute("date1904").as_bool();
    const std::vector<pugi::xml_node> sheets =
        childrenOf(childOf(book.document_element(), "sheets"), "sheet");
    if (sheets.empty() || sheets.size() > limits::kRecords) refuseWorkbook();
    for (const pugi::xml_node sheet : sheets) {
      const pugi::xml_attribute id = sheet.find_attribute(
          [](pugi::xml_attribute one) { return std::string_view(one.name()).ends_with(":id"); });
      const std::string target =
          links.document_element().find_child_by_attribute("Id", id.value()).attribute("Target").value();
      const pugi::xml_document cells =
          archive_.xml(target.starts_with('/') ? target.substr(1) : "xl/" + target);
      if (!cells.document_element()) refuseWorkbook();
      text_ += "worksheet: " + printable(sheet.attribute("name").value()) + '\n';
      unsigned last = 0;
      for (const pugi::xml_node row : childrenOf(childOf(cells.document_element(), "sheetData"), "row")) {
        // Empty rows are not stored. Write a blank line for each, so that line numbers follow the rows.
        const unsigned place = std::max(row.attribute("r").as_uint(), last + 1);
        if (text_.size() + place - last > limits::kHistoryBytes)
          throw InputError("", tooLarge(limits::kHistoryBytes));
        text_.append(place - std::exchange(last, place) - 1, '\n');
        addRow(row);
      }
    }
    return tidyText(text_);
  }

 private:
  void addRow(pugi::xml_node row) {
    std::size_t written = 0;
    std::size_t column = 0;
    for (const pugi::xml_node cell : childrenOf(row, "c")) {
      // `C7` is in the third column. A cell with no reference follows the previous one.
      std::size_t place = 0;
      for (const char* letter = cell.attribute("r").value();
           *letter >= 'A' && *letter <= 'Z' && place <= limits::kCsvCells; ++letter)
        place = 26 * place + (*letter - 'A' + 1);
      column = std::max(place, column + 1);
      std::string value = valueOf(cell);
      if (value.empty()) continue;
      if (value.find_first_of("\t\r\n\"") != std::string::npos)
        replaceAll(value, "\"", "\"\""), value = '"' + value + '"';
      text_.append(column - 1 - std::exchange(written, column - 1), '\t').append(value);
      if (text_.size() > limits::kHistoryBytes) throw InputError("", tooLarge(limits::kHistoryBytes));
    }
    // Even a row of one cell ends in a tab, so that the importer detects tabs as the separator.
    text_ += "\t\n";
  }

  std::string valueOf(pugi::xml_node cell) const {
    const std::string_view type = cell.attribute("t").value();
    const pugi::xml_text value = childOf(cell, "v").text();
    if (type == "inlineStr") return stringIn(childOf(cell, "is"));
    if (*value.get() == '\0') return "";
    if (type == "s")
      return value.as_uint() < strings_.size() ? strings_[value.as_uint()] : (refuseWorkbook(), "");
    if (type == "b") return value.as_bool() ? "true" : "false";
    if (type == "d") return std::string(value.get()).substr(0, std::string_view("2026-12-31").size());
    if (type == "str" || type == "e") return value.get();
    const double number = value.as_double();
    const unsigned style = cell.attribute("s").as_uint();
    constexpr double kLastDay = 2'958'465;
    if (style >= dates_.size() || !dates_[style] || !(number >= 1 && number <= kLastDay))
      return fmt::format("{:.15g}", number);
    using namespace std::chrono;
    const year_month_day date = sys_days(countsFrom1904_ ? year(1904) / 1 / 1 : year(1899) / 12 / 30) +
                                days(static_cast<int>(number));
    return fmt::format("{}-{:02}-{:02}", static_cast<int>(date.year()), static_cast<unsigned>(date.month()),
                       static_cast<unsigned>(date.day()));
  }

  Archive archive_;
  std::vector<std::string> strings_;
  std::vector<bool> dates_;
  bool countsFrom1904_ = false;
  std::string text_;
};

}  // namespace

std::string workbookText(std::string_view bytes) { return WorkbookReader(bytes).read(); }

}  // namespace yatz
