#pragma once

#include <string>

namespace yatz {

/// Lines of blocks for a phone's camera, light on a dark ground. With `colour`, they are so whatever the
/// terminal's theme. Empty if the program was built without libqrencode.
std::string drawQrCode(const std::string& text, bool colour);

}  // namespace yatz
