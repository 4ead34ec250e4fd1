// Two rulesets side by side.
#pragma once

#include "service/study/lesson.hpp"

namespace yatz {

Lesson compareLesson(const Call& call, const std::array<Rules, 2>& rules);

}  // namespace yatz
