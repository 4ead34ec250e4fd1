#include <algorithm>

#include "cli/run.hpp"

int main(int count, char** words) {
  yatz::Team alone;
  return yatz::run({words + std::min(count, 1), words + count}, alone);
}
