#include "solver/store/block_writer.hpp"

#include "solver/store/header_bytes.hpp"

namespace yatz {

// The unfinished file is named after its header, so that a solve of another game never takes it over.
BlockWriter::BlockWriter(const std::filesystem::path& path, Content content, const Ruleset& rules,
                         std::string_view note, std::size_t blocks)
    : header_(headerOpening(content, rules, note, blocks)),
      openingBytes_(header_.size()),
      file_(path, static_cast<std::uint32_t>(checksum(header_))),
      offsets_{openingBytes_ + blocks * kEntryBytes + sizeof(std::uint64_t)} {
  const std::string entries = file_.read(openingBytes_, blocks * kEntryBytes);
  for (std::string_view rest = entries; rest.size() >= kEntryBytes;) {
    const std::string block = file_.read(offsets_.back(), takeNumber<std::uint32_t>(rest));
    if (checksum(block) != takeNumber<std::uint64_t>(rest)) break;
    putEntry(header_, block);
    offsets_.push_back(offsets_.back() + block.size());
  }
}

std::string BlockWriter::block(std::size_t number) const {
  return file_.read(offsets_[number], offsets_[number + 1] - offsets_[number]);
}

void BlockWriter::keepFirst(std::size_t blocks) {
  offsets_.resize(blocks + 1);
  header_.resize(openingBytes_ + blocks * kEntryBytes);
}

void BlockWriter::append(std::string_view block) {
  file_.write(offsets_.back(), block);
  putEntry(header_, block);
  offsets_.push_back(offsets_.back() + block.size());
}

void BlockWriter::save() {
  file_.write(0, header_);
  file_.sync();
}

void BlockWriter::finish() {
  putNumber(header_, checksum(header_));
  file_.write(0, header_);
  file_.finish(offsets_.back());
}

}  // namespace yatz
