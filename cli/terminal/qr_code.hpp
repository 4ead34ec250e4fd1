// QR codes. There are none for too long a text, or if the program was built without libqrencode.
#pragma once

#include <string>
#include <vector>

namespace yatz {

/// Whether each square is dark, row by row, with the light border.
std::vector<std::vector<bool>> qrCode(const std::string& text);

/// Lines of blocks for a phone's camera, light on a dark ground. `colour` forces white on black, whatever the
/// terminal's theme.
std::string drawQrCode(const std::string& text, bool colour);

}  // namespace yatz
