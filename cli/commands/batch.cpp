#include "cli/commands/commands.hpp"
#include "cli/input.hpp"
#include "cli/protocol/protocol.hpp"
#include "cli/terminal/output.hpp"
#include "engine/limits.hpp"
#include "engine/text/text.hpp"

namespace yatz {
namespace {

void runBatch(Invocation& call) {
  call.options.arguments(0);
  const Rules rules = call.rules();
  const Language language = call.words.language();
  call.useTable();
  LineReader input;
  while (const auto line = input.next(call.context)) {
    checkStop(call.context);
    if (line->tooLong) {
      printLine(errorJson(InputError("request", Message("error.too_large", limits::kInputBytes)), language));
    } else if (!trim(line->text).empty()) {
      print(respond(call.store(), line->text, rules, language, call.context).json += '\n');
    }
  }
}

}  // namespace

Command batchCommand() {
  return {"batch",
          "",
          {{"table", "FILE"}, {"endgame-states", "N"}},
          {R"(echo '{"dice": "11666", "top": 2}' | yatz batch)"},
          runBatch};
}

}  // namespace yatz
