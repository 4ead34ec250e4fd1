#include "solver/store/table_note.hpp"

#include "engine/text/json.hpp"

namespace yatz {

std::string noteFor(const StateSpace& space, std::optional<int> sharers) {
  Json note = Json::object();
  if (sharers) note["sharers"] = *sharers;
  if (space.hasMergedTwins()) note["merged"] = true;
  return exactJson(note);
}

int sharersOf(const BlockFile& file) {
  const Json note = parseJson(file.note(), "table");
  return JsonView(note, "table").require("sharers").whole(1, limits::kPlayers);
}

SharedSpace spaceOf(const BlockFile& file, const SharedSpace& space) {
  const bool isApart = space->hasMergedTwins() && !parseJson(file.note(), "table").contains("merged");
  return isApart ? space->withTwinsApart() : space;
}

}  // namespace yatz
