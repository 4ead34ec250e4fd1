#include "engine/text/native/decode.hpp"

#include <iconv.h>
#include <uchardet/uchardet.h>

#include <memory>

#include "engine/text/spans.hpp"
#include "engine/text/text.hpp"

namespace yatz {
namespace {

std::string encodingOf(std::string_view bytes) {
  // Two traps of uchardet 0.0.7: an emoji rules UTF-8 out, and it is sure of UTF-8 only after six accents.
  std::string shown(bytes);
  replaceAll(shown, "\xF0\x9F", "\xE2");
  shown = join(std::vector(6, shown), "");
  const std::unique_ptr<uchardet, void (*)(uchardet_t)> detector(uchardet_new(), uchardet_delete);
  uchardet_handle_data(detector.get(), shown.data(), shown.size());
  uchardet_data_end(detector.get());
  const std::string name = uchardet_get_charset(detector.get());
  // Treat these guesses as Windows-1252. Browsers read ISO-8859-1 so too, and no spreadsheet uses the rest.
  constexpr std::string_view kWestern =
      "ISO-8859-1 ISO-8859-3 ISO-8859-10 ISO-8859-13 IBM852 MAC-CENTRALEUROPE";
  return timesIn(words(kWestern), name) > 0 ? "WINDOWS-1252" : name;
}

}  // namespace

std::string decodeText(std::string_view bytes, std::string encoding) {
  if (bytes.empty()) return "";
  if (encoding.empty()) encoding = encodingOf(bytes);
  if (encoding.empty()) throw InputError("", Message(ErrorCode::cannotRead, "error.not_text"));
  iconv_t converter = iconv_open("UTF-8", encoding.c_str());
  if (reinterpret_cast<std::intptr_t>(converter) == -1)
    throw InputError("encoding",
                     Message(ErrorCode::badValue, "error.encoding", {{"text", excerpt(encoding)}}));
  constexpr std::size_t kMostPerByte = 4;
  std::string text(kMostPerByte * bytes.size(), '\0');
  char* in = const_cast<char*>(bytes.data());
  char* out = text.data();
  std::size_t inLeft = bytes.size();
  std::size_t outLeft = text.size();
  iconv(converter, &in, &inLeft, &out, &outLeft);
  iconv_close(converter);
  text.resize(text.size() - outLeft);
  if (inLeft > 0 || text.find('\0') != std::string::npos)
    throw InputError("", Message(ErrorCode::cannotRead, "error.not_text"));
  return tidyText(text);
}

}  // namespace yatz
