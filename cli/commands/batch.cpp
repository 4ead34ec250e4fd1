#include "cli/commands/commands.hpp"
#include "cli/invocation/input.hpp"
#include "cli/terminal/output.hpp"
#include "engine/text/limits.hpp"
#include "engine/text/text.hpp"
#include "service/service.hpp"

namespace yatz {
namespace {

void runBatch(Invocation& call) {
  call.options.arguments(0);
  const Call service = call.service();
  const Language language = call.words.language();
  call.useTable();
  LineReader input;
  while (const auto line = input.next(call.context)) {
    if (call.context.stop.stop_requested()) throw Interrupted();
    if (line->tooLong) {
      printLine(errorJson(InputError("request", Message("error.too_large", limits::kInputBytes)), language));
    } else if (!trim(line->text).empty()) {
      print(respond(service, line->text).body += '\n');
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
