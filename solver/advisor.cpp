// The solver's public face.
#include "yatz/advisor.hpp"

#include "solver/advice/analysis.hpp"

namespace yatz {

Advisor::Advisor(const AdvisorOptions& options)
    : store_(std::make_shared<Store>(Cache(options.cacheFolder, options.cacheBytes), options.heldBytes)) {}

Advice Advisor::advise(const Question& question, const Context& context) const {
  return Analysis(*store_, question, context).advice(question.roll);
}

void Advisor::useTable(const Rules& rules, const std::filesystem::path& file) {
  useFile(*store_, rules, BlockFile::open(file));
}

}  // namespace yatz
