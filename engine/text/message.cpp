#include "engine/text/message.hpp"

#include <fmt/format.h>

#include <cmath>
#include <system_error>

#include "engine/text/text.hpp"

namespace yatz {

Value::Value(Kind ofKind, std::string withText, std::vector<Value> withItems)
    : kind(ofKind), text(std::move(withText)), items(std::move(withItems)) {}
Value::Value(const char* typed) : Value(Kind::text, typed) {}
Value::Value(std::string_view typed) : Value(Kind::text, std::string(typed)) {}
Value::Value(const std::string& typed) : Value(Kind::text, typed) {}
Value::Value(const Message& message) : Value(Kind::message, message.key, message.values) {}
Value::Value(std::vector<Value> list) : Value(Kind::list, "", std::move(list)) {}
Value::Value(const std::vector<std::string>& list) : Value(Kind::list, "", {list.begin(), list.end()}) {}

bool Value::operator==(const Value& other) const {
  return kind == other.kind && text == other.text && items == other.items;
}

MessageKey::MessageKey(const char* family, std::string_view member) : text(family) {
  text.append(text.find('.') == std::string::npos ? "." : "_").append(member);
}

Message::Message(MessageKey ofKey, Values named) : key(std::move(ofKey.text)) {
  for (const auto& [name, value] : named) values.emplace_back(value).name = name;
}

Message::Message(ErrorCode fault, MessageKey ofKey, Values named) : Message(std::move(ofKey), named) {
  code = fault;
}

std::string Message::text(Language language) const { return worded(*this, language); }

const Value* Message::find(Value::Kind kind) const {
  for (const Value& value : values) {
    if (value.kind == kind) return &value;
  }
  return nullptr;
}

Value asDecimal(double number, int decimals) {
  std::string digits = fmt::format("{:.{}f}", number, decimals);
  if (digits.find_first_not_of("-0.") == std::string::npos && digits.front() == '-') digits.erase(0, 1);
  return {Value::Kind::number, std::move(digits)};
}

Value asSigned(double number, int decimals) {
  Value value = asDecimal(number, decimals);
  if (number > 0 && value != asDecimal(0, decimals)) value.text.insert(0, "+");
  return value;
}

Value asAmount(std::uint64_t count) { return {Value::Kind::amount, std::to_string(count)}; }

Value asRoughly(double number) {
  if (number >= 1e15) return {Value::Kind::number, fmt::format("{:.1e}", number)};
  if (number < 10) return {Value::Kind::number, fmt::format("{:.2g}", number)};
  const double unit = std::pow(10.0, std::floor(std::log10(number)) - 1);
  return asAmount(std::llround(std::round(number / unit) * unit));
}

Value asPercent(double chance, int decimals) {
  constexpr double kRounding = 1e-9;
  const double step = std::pow(10.0, -decimals);
  const double value = 100 * chance;
  const bool isNearNone = value > kRounding && value < step / 2;
  const bool isNearAll = value < 100 - kRounding && value > 100 - step / 2;
  Value number = asDecimal(isNearNone ? step : isNearAll ? 100 - step : value, decimals);
  number.text.insert(0, isNearNone ? "<" : isNearAll ? ">" : "");
  return Message("number.percent", {{"number", number}});
}

Value asBytes(double bytes) {
  constexpr std::array kUnits{"number.bytes",     "number.kilobytes", "number.megabytes", "number.gigabytes",
                              "number.terabytes", "number.petabytes", "number.exabytes"};
  std::size_t unit = 0;
  for (; bytes >= 999.5 && unit + 1 < kUnits.size(); ++unit) bytes /= 1000;
  return Message(kUnits.at(unit), {{"number", {Value::Kind::number, fmt::format("{:.3g}", bytes)}}});
}

Value asReason(int number) {
  switch (static_cast<std::errc>(number)) {
    case std::errc::no_such_file_or_directory: return Message("system.missing");
    case std::errc::permission_denied:
    case std::errc::operation_not_permitted: return Message("system.forbidden");
    case std::errc::is_a_directory: return Message("system.folder");
    case std::errc::not_a_directory: return Message("system.not_folder");
    case std::errc::no_space_on_device: return Message("system.full");
    case std::errc::file_too_large: return Message("system.too_large");
    case std::errc::read_only_file_system: return Message("system.read_only");
    case std::errc::filename_too_long: return Message("system.long_name");
    case std::errc::file_exists: return Message("system.exists");
    case std::errc::address_not_available: return Message("system.no_address");
    default: return Message("system.other", {{"number", number}});
  }
}

Message atPlace(const Value& place) { return Message("error.at", {{"place", place}}); }

Message atLine(int line) {
  Message place("error.line", {{"line", line}});
  place.line = line;
  return place;
}

Message skippedLine(int line, std::string_view text) {
  Message note("record.skipped_line", {{"line", line}, {"text", excerpt(text)}});
  note.line = line;
  return note;
}

Message tooLarge(std::size_t mostBytes) {
  return {ErrorCode::tooLarge, "error.too_large", {{"limit", mostBytes}}};
}

Message notWhole(const Value& given, const Value& least, const Value& most) {
  // A huge limit exists only to prevent overflow, so don't quote it to someone who didn't even type a number.
  constexpr std::size_t kVastDigits = 7;
  const bool isNumber = given.text.find_first_not_of("`-0123456789") == std::string::npos;
  if (!isNumber && most.text.size() >= kVastDigits)
    return {ErrorCode::badValue, "error.whole_any", {{"text", given}}};
  return {ErrorCode::badValue, "error.whole", {{"text", given}, {"least", least}, {"most", most}}};
}

Message afterword(Message message) {
  message.isAfterword = true;
  return message;
}

Message suggestion(std::string_view typed, const std::vector<std::string>& candidates) {
  if (const auto meant = nearest(typed, candidates)) return Message("error.did_you_mean", {{"name", *meant}});
  return Message("error.choose_from", {{"names", candidates}});
}

}  // namespace yatz
