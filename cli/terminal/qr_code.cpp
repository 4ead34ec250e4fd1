#include "cli/terminal/output.hpp"

#ifdef YATZ_QRENCODE
#include <qrencode.h>

#include <array>
#include <memory>
#endif

namespace yatz {

std::string drawQrCode([[maybe_unused]] const std::string& text, [[maybe_unused]] bool colour) {
  std::string drawn;
#ifdef YATZ_QRENCODE
  const std::unique_ptr<QRcode, void (*)(QRcode*)> code(
      QRcode_encodeString8bit(text.c_str(), 0, QR_ECLEVEL_L), QRcode_free);
  if (!code) return drawn;
  constexpr int kBorder = 4;
  const int width = code->width;
  const auto isLight = [&](int x, int y) {
    return x < 0 || y < 0 || x >= width || y >= width || (code->data[y * width + x] & 1) == 0;
  };
  // A character is two squares high.
  constexpr std::array kHalves{" ", "▀", "▄", "█"};
  for (int y = -kBorder; y < width + kBorder; y += 2) {
    drawn += colour ? "\x1b[97;40m" : "";
    for (int x = -kBorder; x < width + kBorder; ++x)
      drawn += kHalves.at((isLight(x, y) ? 1 : 0) + (isLight(x, y + 1) ? 2 : 0));
    drawn += colour ? "\x1b[0m\n" : "\n";
  }
#endif
  return drawn;
}

}  // namespace yatz
