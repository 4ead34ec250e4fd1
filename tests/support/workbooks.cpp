#include "tests/support/workbooks.hpp"

#include <minizip/zip.h>

#include <cstdio>

namespace yatz::test {

std::string workbookOf(const std::vector<std::pair<std::string, std::string>>& worksheets) {
  FILE* file = std::tmpfile();
  zlib_filefunc_def access{};
  fill_fopen_filefunc(&access);
  access.opaque = file;
  access.zopen_file = [](void* opaque, const char* /*name*/, int /*mode*/) { return opaque; };
  access.zclose_file = [](void* /*opaque*/, void* /*stream*/) { return 0; };
  zipFile zip = zipOpen2("", APPEND_STATUS_CREATE, nullptr, &access);
  const auto add = [&](const std::string& name, const std::string& xml) {
    zipOpenNewFileInZip(zip, ("xl/" + name).c_str(), nullptr, nullptr, 0, nullptr, 0, nullptr, Z_DEFLATED, 1);
    zipWriteInFileInZip(zip, xml.data(), xml.size());
    zipCloseFileInZip(zip);
  };
  std::string sheets;
  std::string links;
  for (const auto& [name, rows] : worksheets) {
    const std::string id = std::to_string(sheets.size());
    sheets += "<sheet name='" + name + "' r:id='" + id + "'/>";
    links += "<Relationship Id='" + id + "' Target='" + id + ".xml'/>";
    add(id + ".xml", "<worksheet><sheetData>" + rows + "</sheetData></worksheet>");
  }
  add("workbook.xml", "<workbook><sheets>" + sheets + "</sheets></workbook>");
  add("_rels/workbook.xml.rels", "<Relationships>" + links + "</Relationships>");
  add("sharedStrings.xml", "<sst><si><t>Ida</t></si><si><r><t>T</t></r><r><t>om</t></r></si></sst>");
  add("styles.xml", "<styleSheet><cellXfs><xf numFmtId='0'/><xf numFmtId='14'/></cellXfs></styleSheet>");
  zipClose(zip, nullptr);
  std::fseek(file, 0, SEEK_END);
  std::string bytes(std::ftell(file), '\0');
  std::rewind(file);
  bytes.resize(std::fread(bytes.data(), 1, bytes.size(), file));
  std::fclose(file);
  return bytes;
}

}  // namespace yatz::test
