#include "yatz/yatz.h"

#include <cstdlib>
#include <cstring>

#include "bindings/session/session.hpp"

// NOLINTBEGIN(readability-identifier-naming): these are C's names

struct yatz_handle : yatz::Session {
  using Session::Session;

  Watcher watcher() {
    const std::lock_guard lock(mutex);
    return watching;
  }

  std::mutex mutex;
  Watcher watching;
};

namespace {

/// Runs `work`, and hands its reply or its failure to C.
template <class Work>
yatz_status deliver(char** text, const Work& work) noexcept try {
  if (text != nullptr) *text = nullptr;
  yatz::Response reply;
  try {
    reply = work();
  } catch (const std::exception&) {
    reply = yatz::failure();
  }
  if (text != nullptr && !reply.body.empty()) {
    *text = strdup(reply.body.c_str());
    if (*text == nullptr) return YATZ_FAILED;
  }
  if (!reply.error) return YATZ_OK;
  if (reply.error == yatz::ErrorCode::interrupted) return YATZ_CANCELLED;
  return reply.blamesInput() ? YATZ_BAD_INPUT : YATZ_FAILED;
} catch (...) {
  // Not even the error could be worded.
  return YATZ_FAILED;
}

}  // namespace

yatz_handle* yatz_open(const char* options, char** error) {
  yatz_handle* handle = nullptr;
  deliver(error, [&] {
    handle = new yatz_handle(options != nullptr ? options : "{}");
    return yatz::Response();
  });
  return handle;
}

yatz_status yatz_call(yatz_handle* handle, const char* method, const char* request, char** response) {
  return deliver(response, [&] {
    if (handle == nullptr)
      throw yatz::InputError("handle", yatz::Message(yatz::ErrorCode::missingField, "error.json_missing",
                                                     {{"field", "handle"}}));
    return yatz::Session::Job(*handle, handle->watcher())
        .respond(method != nullptr ? method : "", request != nullptr ? request : "{}");
  });
}

void yatz_watch(yatz_handle* handle, yatz_watcher watcher, void* user) {
  if (handle == nullptr) return;
  const auto pass = [=](const std::string& task, double done, double secondsLeft) {
    watcher(task.c_str(), done, secondsLeft, user);
  };
  const std::lock_guard lock(handle->mutex);
  handle->watching = watcher != nullptr ? yatz::Session::Watcher(pass) : nullptr;
}

void yatz_cancel(yatz_handle* handle) {
  if (handle != nullptr) handle->cancel();
}

void yatz_free(char* text) { std::free(text); }

void yatz_close(yatz_handle* handle) { delete handle; }

// NOLINTEND(readability-identifier-naming)
