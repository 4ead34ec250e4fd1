#include "cli/commands/reviewed.hpp"

#include "service/words/review_words.hpp"

namespace yatz {

Reviewed reviewEachFile(Invocation& call, const std::vector<std::string>& files,
                        const ReviewOptions& options) {
  const ReviewRequest request{call.rulesChoice(), call.options.has("strict"), options};
  Reviewed all;
  for (const std::string& file : files) {
    const std::string bytes = readInput(file, "", limits::kHistoryBytes);
    call.useTableFor(bytes);
    try {
      std::vector<Review> reviews = reviewFile(call.service(), bytes, request);
      for (std::string& name : gameNames(call.words, files.size() > 1 ? file : "", reviews))
        all.names.push_back(std::move(name));
      all.files.insert(all.files.end(), reviews.size(), file);
      std::move(reviews.begin(), reviews.end(), std::back_inserter(all.reviews));
    } catch (const InputError& error) {
      throw error.at("").within(atPlace(file == "-" ? "stdin" : file));
    }
  }
  return all;
}

}  // namespace yatz
