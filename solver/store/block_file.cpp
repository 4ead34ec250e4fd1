#include "solver/store/block_file.hpp"

#define XXH_INLINE_ALL
#include <xxhash.h>

#include "engine/notation/names.hpp"
#include "engine/rules/derived.hpp"
#include "engine/text/limits.hpp"
#include "solver/store/header_bytes.hpp"
#include "solver/store/table_note.hpp"

namespace yatz {
namespace {

/// The line ends and the high bit show up a file that was copied as text.
constexpr std::string_view kMagic = "\x89YATZ\r\n\x1A";
constexpr std::array<std::string_view, 8> kContents{"values", "chances", "weights", "statistics",
                                                    "piece",  "card",    "duel",    "outlook"};
constexpr std::size_t kFixedBytes = kMagic.size() + 6 * sizeof(std::uint32_t);

}  // namespace

std::string_view contentName(Content content) { return kContents.at(static_cast<std::size_t>(content) - 1); }

std::optional<Content> contentIn(std::string_view opening) {
  if (opening.size() < kFixedBytes || !opening.starts_with(kMagic)) return std::nullopt;
  opening.remove_prefix(kMagic.size());
  if (takeNumber<std::uint32_t>(opening) != BlockFile::kFormat) return std::nullopt;
  const auto number = takeNumber<std::uint32_t>(opening);
  if (number < 1 || number > kContents.size()) return std::nullopt;
  return static_cast<Content>(number);
}

std::uint64_t checksum(std::string_view bytes) { return XXH3_64bits(bytes.data(), bytes.size()); }

std::string headerOpening(Content content, const Ruleset& rules, std::string_view note, std::size_t blocks) {
  std::string bytes(kMagic);
  const std::string json = rules.json();
  for (const std::size_t field :
       std::initializer_list<std::size_t>{BlockFile::kFormat, static_cast<std::size_t>(content),
                                          kSolverRevision, json.size(), note.size(), blocks})
    putNumber<std::uint32_t>(bytes, field);
  return bytes.append(json).append(note);
}

BlockFile::BlockFile(Content content, const Ruleset& rules, std::string_view note,
                     std::vector<std::string> blocks)
    : bytes_(headerOpening(content, rules, note, blocks.size())) {
  std::size_t total = 0;
  for (const std::string& block : blocks) {
    putEntry(bytes_, block);
    total += block.size();
  }
  putNumber(bytes_, checksum(bytes_));
  bytes_.reserve(bytes_.size() + total);
  for (std::string& block : blocks) bytes_ += std::string(std::move(block));
  readHeader();
}

BlockFile BlockFile::open(const std::filesystem::path& path) {
  BlockFile result;
  result.name_ = path.string();
  result.file_ = std::make_shared<const OpenFile>(path, "table");
  result.readHeader();
  if (result.content_ != Content::duel) result.checkBlocks();
  return result;
}

BlockFile BlockFile::fromBytes(std::string bytes, std::string name) {
  BlockFile result;
  result.name_ = std::move(name);
  result.bytes_ = std::move(bytes);
  result.readHeader();
  if (result.content_ != Content::duel) result.checkBlocks();
  return result;
}

std::string BlockFile::read(std::uint64_t offset, std::uint64_t size) const {
  // Check before allocating, since a damaged file may give any size.
  if (offset + size > (file_ ? file_->size() : bytes_.size())) failDamaged();
  if (!file_) return bytes_.substr(offset, size);
  std::string bytes(size, '\0');
  if (!file_->read(offset, bytes)) failDamaged();
  return bytes;
}

void BlockFile::readHeader() {
  const std::uint64_t fileSize = file_ ? file_->size() : bytes_.size();
  if (fileSize < kMagic.size() || read(0, kMagic.size()) != kMagic)
    throw InputError("table", Message(ErrorCode::badTable, "error.table_foreign", {{"file", name_}}));
  const std::string fixed = read(0, kFixedBytes);
  std::string_view rest = std::string_view(fixed).substr(kMagic.size());
  if (const auto format = takeNumber<std::uint32_t>(rest); format != kFormat) {
    throw InputError("table", Message(ErrorCode::newerFormat, "error.table_format",
                                      {{"file", name_}, {"found", format}, {"known", kFormat}}));
  }
  const std::optional<Content> content = contentIn(fixed);
  if (!content) failDamaged();
  content_ = *content;
  rest.remove_prefix(sizeof(Content));
  revision_ = takeNumber<std::uint32_t>(rest);
  const std::uint64_t rulesSize = takeNumber<std::uint32_t>(rest);
  const std::uint64_t noteSize = takeNumber<std::uint32_t>(rest);
  const std::uint64_t count = takeNumber<std::uint32_t>(rest);
  constexpr std::uint64_t kMostBlocks = 1 << 23;
  if (rulesSize > limits::kInputBytes || noteSize > limits::kInputBytes || count > kMostBlocks) failDamaged();

  const std::string header =
      read(0, kFixedBytes + rulesSize + noteSize + count * kEntryBytes + sizeof signature_);
  rest = std::string_view(header).substr(kFixedBytes + rulesSize + noteSize);
  offsets_.push_back(header.size());
  for (std::uint64_t i = 0; i < count; ++i) {
    offsets_.push_back(offsets_.back() + takeNumber<std::uint32_t>(rest));
    checksums_.push_back(takeNumber<std::uint64_t>(rest));
  }
  signature_ = takeNumber<std::uint64_t>(rest);
  if (signature_ != checksum(std::string_view(header).substr(0, header.size() - sizeof signature_)) ||
      size() != fileSize)
    failDamaged();
  note_ = header.substr(kFixedBytes + rulesSize, noteSize);
  try {
    rules_ = Ruleset::parse(std::string_view(header).substr(kFixedBytes, rulesSize));
  } catch (const InputError&) {
    failDamaged();
  }
}

void BlockFile::checkBlocks() const {
  // Reads of this size stay in the processor's cache, and make few system calls.
  constexpr std::uint64_t kReadBytes = 100'000;
  for (std::size_t first = 0, last = 0; first < blocks(); first = last) {
    for (++last; last < blocks() && offsets_[last + 1] - offsets_[first] <= kReadBytes;) ++last;
    const std::string bytes = read(offsets_[first], offsets_[last] - offsets_[first]);
    for (std::size_t i = first; i < last; ++i) {
      const auto block =
          std::string_view(bytes).substr(offsets_[i] - offsets_[first], offsets_[i + 1] - offsets_[i]);
      if (checksum(block) != checksums_[i]) failDamaged();
    }
  }
}

std::string BlockFile::block(std::size_t number) const {
  if (number >= blocks()) failDamaged();
  std::string bytes = read(offsets_[number], offsets_[number + 1] - offsets_[number]);
  if (checksum(bytes) != checksums_[number]) failDamaged();
  return bytes;
}

void BlockFile::failDamaged() const {
  // A duel's blocks are checked only when read, so the file may be from the cache. Blame no input field.
  if (content_ == Content::duel)
    throw InputError("", Message(ErrorCode::badTable, "error.table_damaged_duel", {{"file", name_}}));
  throw InputError("table", Message(ErrorCode::badTable, "error.table_damaged", {{"file", name_}}));
}

void BlockFile::require(Content content, const Ruleset& rules) const {
  if (content != content_)
    throw InputError("table", Message(ErrorCode::badTable, "error.table_content", {{"file", name_}}));
  // A rule that lets a first roll win outright changes only chances of winning. Other content serves the game
  // with or without it.
  const bool isOfWinning = content == Content::duel || (content == Content::chances && sharersOf(*this) != 1);
  if (isOfWinning ? rules.derived().meaning != rules_->derived().meaning
                  : rules.derived().meaningAlone() != rules_->derived().meaningAlone()) {
    throw InputError("table",
                     Message(ErrorCode::badTable, "error.table_rules",
                             {{"file", name_}, {"theirs", asGame(*rules_)}, {"game", asGame(rules)}}));
  }
}

}  // namespace yatz
