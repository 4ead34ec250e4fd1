// yatz._native: the service for the package's own Python. _native.pyi describes it.
#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <unistd.h>

#include "bindings/python/native/interrupt.hpp"
#include "engine/text/native/decode.hpp"
#include "service/study/bulk.hpp"

namespace nb = nanobind;

namespace yatz {
namespace {

template <class Number>
using Array = nb::ndarray<Number, nb::c_contig, nb::device::cpu>;
using Numbers = Array<const std::int32_t>;

template <class Number>
std::span<Number> spanOf(const Array<Number>& array) {
  return {array.data(), array.size()};
}

[[noreturn]] void raiseError(const Response& reply) {
  const nb::object error =
      nb::module_::import_("yatz.errors").attr("from_reply")(reply.body, reply.blamesInput());
  PyErr_SetObject(error.type().ptr(), error.ptr());
  throw nb::python_error();
}

void retakeGil(PyThreadState* thread) {
  try {
    PyEval_RestoreThread(thread);
  } catch (...) {
    // Python is exiting, and ends a daemon thread by unwinding it. That would abort the process.
    while (true) pause();
  }
}

bool isMainThread() {
  const nb::object threading = nb::module_::import_("threading");
  return nb::cast<unsigned long>(threading.attr("main_thread")().attr("ident")) ==
         PyThread_get_thread_ident();
}

struct Attempt {
  Response reply;
  std::vector<std::string> warnings;
  bool wasInterrupted = false;
};

/// A session, and the Python function that hears of its progress, if any.
struct Solver {
  Session& session;
  nb::handle watcher;
};

using Work = std::function<Response(const Session::Job&)>;

Attempt attemptWithoutGil(const Solver& solver, const Work& work, bool watchesInterrupt) {
  Attempt attempt;
  PyThreadState* thread = nullptr;
  std::exception_ptr raised;
  std::optional<Session::Job> job;
  const auto watch = [&](const std::string& task, double done, double secondsLeft) {
    retakeGil(thread);
    try {
      if (!raised) solver.watcher(task, done, secondsLeft);
    } catch (const nb::python_error&) {
      raised = std::current_exception();
      if (job) job->stop();
    }
    thread = PyEval_SaveThread();
  };
  try {
    // The job begins under the GIL and ends outside it, so an exiting Python sees it and can wait for it.
    job.emplace(solver.session, solver.watcher.is_valid() ? Session::Watcher(watch) : nullptr);
    std::optional<StopOnInterrupt> interrupt;
    if (watchesInterrupt) interrupt.emplace(*job);
    thread = PyEval_SaveThread();
    attempt = {work(*job), job->warnings(), interrupt && interrupt->happened()};
  } catch (...) {
    job.reset();
    if (thread != nullptr) retakeGil(thread);
    throw;
  }
  job.reset();
  retakeGil(thread);
  if (raised) std::rethrow_exception(raised);
  return attempt;
}

/// Returns the answer, or raises the package's error.
std::string perform(const Solver& solver, const Work& work) {
  const bool isMain = isMainThread();
  Attempt attempt;
  // If Python's signal handler raises nothing for a Ctrl-C, start the work again, as a system call would.
  do {
    if (PyErr_CheckSignals() != 0) throw nb::python_error();
    attempt = attemptWithoutGil(solver, work, isMain);
  } while (attempt.wasInterrupted && attempt.reply.error == ErrorCode::interrupted);
  if (PyErr_CheckSignals() != 0) throw nb::python_error();
  for (const std::string& warning : attempt.warnings) {
    if (PyErr_WarnFormat(PyExc_RuntimeWarning, 1, "%s", warning.c_str()) != 0) throw nb::python_error();
  }
  if (attempt.reply.error) raiseError(attempt.reply);
  return std::move(attempt.reply.body);
}

void openSession(Session* place, std::string_view options) try {
  new (place) Session(options);
} catch (const std::exception&) {
  raiseError(failure());
}

std::string call(Session& session, std::string_view method, std::string_view request, nb::handle watcher) {
  return perform({session, watcher}, [&](const Session::Job& job) { return job.respond(method, request); });
}

nb::tuple layout(Session& session, std::string_view rulesJson) {
  Rules rules;
  perform({session, {}}, [&](const Session::Job& job) {
    return job.run(rulesJson, [&](const Call& given) { rules = given.rules; });
  });
  nb::list cells;
  for (const Cell cell : rules->cells()) cells.append(rules->cellName(cell));
  const Actions actions(*rules);
  const auto& odd = rules->cup().odd;
  return nb::make_tuple(rules->name(), rules->dice(), nb::tuple(cells), actions.firstScore,
                        actions.firstAnnouncement, actions.count, rules->cup().faces,
                        odd ? nb::object(nb::make_tuple(odd->low, odd->high)) : nb::none(),
                        rules->extraYahtzee() ? rules->columns().size() : 1);
}

void adviseArrays(Session& session, std::string_view rulesJson, const nb::dict& given,
                  const Array<std::int32_t>& best, const Array<double>& values, const Array<bool>& exact,
                  const Array<double>& byAction, nb::handle watcher) {
  std::vector<Numbers> held;
  const auto field = [&](const char* name) {
    return given.contains(name) ? spanOf(held.emplace_back(nb::cast<Numbers>(given[name])))
                                : Positions::Numbers();
  };
  const Positions positions{.sheets = field("sheets"),
                            .dice = field("dice"),
                            .rollsLeft = field("rolls_left"),
                            .extraYahtzees = field("extra_yahtzees"),
                            .spareRolls = field("spare_rolls"),
                            .announced = field("announced"),
                            .allThrown = field("all_thrown"),
                            .upper = field("upper"),
                            .score = field("score")};
  const Verdicts verdicts{spanOf(best), spanOf(values), spanOf(exact), spanOf(byAction)};
  perform({session, watcher}, [&](const Session::Job& job) {
    return job.run(rulesJson, [&](const Call& call) { adviseAll(call, positions, verdicts); });
  });
}

std::string rulesetInFull(std::string_view text) try {
  return Ruleset::parse(text)->json();
} catch (const std::exception&) {
  raiseError(failure());
}

std::string decodeFile(const nb::bytes& bytes) try {
  return decodeText({bytes.c_str(), bytes.size()});
} catch (const std::exception&) {
  raiseError(failure());
}

}  // namespace
}  // namespace yatz

NB_MODULE(_native, module) {  // NOLINT: the macro's own code
  // The default solver lives as long as the process, which nanobind would report as a leak.
  nb::set_leak_warnings(false);
  Py_AtExit(yatz::Session::endAllJobs);
  module.attr("VERSION") = YATZ_VERSION;
  module.def("decode", yatz::decodeFile);
  module.def("ruleset", yatz::rulesetInFull);
  nb::class_<yatz::Session>(module, "Session")
      .def("__init__", yatz::openSession)
      .def("call", yatz::call)
      .def("layout", yatz::layout)
      .def("advise_all", yatz::adviseArrays)
      .def("cancel", &yatz::Session::cancel);
}
