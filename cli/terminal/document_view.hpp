#pragma once

#include "service/words/document.hpp"
#include "service/words/words.hpp"

namespace yatz {

std::string drawDocument(const Words& words, const Document& document);

}  // namespace yatz
