// Messages live in data/wording/. The key `advice.keep` is the entry `keep` of advice.json: a list of its
// English and French text. `Message::text` fills in the blanks.
#pragma once

#include <string>

namespace yatz {

bool hasWording(const std::string& key);

/// A message's blank that reads, in the message's language, as the reason for this `errno`.
std::string systemReason(int number);

}  // namespace yatz
