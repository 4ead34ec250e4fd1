#include "cli/terminal/qr_code.hpp"

#include <array>
#include <memory>

#ifdef YATZ_QRENCODE
#include <qrencode.h>
#endif

namespace yatz {

std::vector<std::vector<bool>> qrCode([[maybe_unused]] const std::string& text) {
  std::vector<std::vector<bool>> rows;
#ifdef YATZ_QRENCODE
  const std::unique_ptr<QRcode, void (*)(QRcode*)> code(
      QRcode_encodeString8bit(text.c_str(), 0, QR_ECLEVEL_L), QRcode_free);
  if (!code) return rows;
  constexpr int kBorder = 4;
  const int width = code->width;
  rows.assign(width + 2 * kBorder, std::vector<bool>(width + 2 * kBorder));
  for (int y = 0; y < width; ++y) {
    for (int x = 0; x < width; ++x) rows[y + kBorder][x + kBorder] = (code->data[y * width + x] & 1) != 0;
  }
#endif
  return rows;
}

std::string drawQrCode(const std::string& text, bool colour) {
  const auto rows = qrCode(text);
  const auto isLight = [&](std::size_t x, std::size_t y) { return y == rows.size() || !rows[y][x]; };
  // A character is two squares high.
  constexpr std::array kHalves{" ", "▀", "▄", "█"};
  std::string drawn;
  for (std::size_t y = 0; y < rows.size(); y += 2) {
    drawn += colour ? "\x1b[97;40m" : "";
    for (std::size_t x = 0; x < rows.size(); ++x)
      drawn += kHalves.at((isLight(x, y) ? 1 : 0) + (isLight(x, y + 1) ? 2 : 0));
    drawn += colour ? "\x1b[0m\n" : "\n";
  }
  return drawn;
}

}  // namespace yatz
