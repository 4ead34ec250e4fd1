#include "cli/commands/commands.hpp"
#include "cli/invocation/input.hpp"
#include "cli/invocation/ordered_pool.hpp"
#include "cli/terminal/output.hpp"
#include "engine/text/limits.hpp"
#include "engine/text/text.hpp"
#include "service/service.hpp"

namespace yatz {
namespace {

/// A lone request is answered on this thread. When more are waiting, they go to the pool.
void serveLines(const Call& service, OrderedPool& pool, const OrderedPool::Answer& answer) {
  LineReader input;
  const auto printWhile = [&](const auto& mustWait) {
    while (!pool.isIdle() && mustWait()) printAll(pool.take());
  };
  std::string request;
  while (const auto line = input.next(service.context)) {
    if (service.context.stop.stop_requested()) throw Interrupted();
    request = line->text;
    if (line->tooLong) {
      printWhile([] { return true; });
      printLine(refusal(InputError("request", tooLarge(limits::kInputBytes)), service.words).body);
    } else if (!trim(request).empty()) {
      pool.isIdle() && !input.hasLine() ? print(answer(request, nullptr)) : pool.add(request);
    }
    printWhile([&] { return pool.isFull() || !input.hasLine(); });
  }
}

}  // namespace

void runBatch(Invocation& call) {
  call.options.arguments(0);
  call.useTable();
  // Leaving early, as when the reader has gone, must also stop the answers under way.
  std::stop_source leaving;
  const std::stop_callback relay(call.context.stop, [&] { leaving.request_stop(); });
  Context context = call.context;
  context.stop = leaving.get_token();
  const Call service{call.advisor, call.rules(), call.words, context};
  const auto answer = [&](std::string_view request, const OrderedPool::AwaitTurn& awaitTurn) {
    return std::move(respond(service, request, "", awaitTurn).body += '\n');
  };
  OrderedPool pool(threadsOf(service), answer);
  try {
    serveLines(service, pool, answer);
  } catch (...) {
    leaving.request_stop();
    throw;
  }
}

}  // namespace yatz
