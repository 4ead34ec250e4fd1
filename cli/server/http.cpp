#include "cli/server/http.hpp"

#include <fmt/chrono.h>
#include <poll.h>
#include <sys/socket.h>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <charconv>
#include <ctime>
#include <list>
#include <thread>

#include "engine/text/limits.hpp"
#include "engine/text/text.hpp"

namespace yatz {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using Tcp = asio::ip::tcp;
using Clock = std::chrono::steady_clock;
using Parser = http::request_parser<http::string_body>;

constexpr std::chrono::milliseconds kWatchEvery{100};

std::string_view plainView(boost::beast::string_view text) { return {text.data(), text.size()}; }

/// As browsers read a query: `+` is a space, and a `%` without two hex digits stands for itself.
std::string percentDecoded(std::string_view text) {
  std::string decoded;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char* const digits = text.data() + at + 1;
    unsigned char byte = 0;
    if (text[at] == '%' && at + 2 < text.size() &&
        std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2) {
      decoded += static_cast<char>(byte);
      at += 2;
    } else {
      decoded += text[at] == '+' ? ' ' : text[at];
    }
  }
  return decoded;
}

/// One client, with a thread that blocks on its socket. The listening thread enforces deadlines by shutting
/// the socket down.
class Connection {
 public:
  Connection(Tcp::socket socket, const HttpHandler& handler, const HttpLimits& limits)
      : socket_(std::move(socket)), handler_(handler), limits_(limits), thread_([this] { run(); }) {}
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;
  ~Connection() { drop(); }

  bool isDone() const { return phase_ == Phase::done; }
  bool mayBeDropped() const { return phase_ != Phase::working && !stop_.stop_requested(); }
  Clock::time_point deadline() const { return deadline_; }

  void drop() {
    stop_.request_stop();
    ::shutdown(descriptor_, SHUT_RDWR);
  }

  void watch(Clock::time_point now) {
    const Phase phase = phase_;
    const bool isLate = now > deadline();
    if (phase == Phase::working) {
      if (isLate || hasClientLeft()) stop_.request_stop();
    } else if (isLate) {
      stop_.request_stop();
      // Shut only the reading side, so that a slow sender can still get a 408 response.
      ::shutdown(descriptor_, phase == Phase::reading ? SHUT_RD : SHUT_RDWR);
    }
  }

 private:
  enum class Phase { reading, working, writing, done };

  bool hasClientLeft() const {
    char next = 0;
    const ssize_t count = ::recv(descriptor_, &next, 1, MSG_PEEK | MSG_DONTWAIT);
    return count == 0 || (count < 0 && errno != EAGAIN && errno != EINTR);
  }

  void enter(Phase phase) {
    deadline_ = Clock::now() + (phase == Phase::working ? limits_.work : limits_.transfer);
    phase_ = phase;
  }

  void run() {
    try {
      socket_.set_option(Tcp::no_delay(true));
      while (answerNext() && !stop_.stop_requested()) enter(Phase::reading);
      linger();
    } catch (const std::exception&) {
      drop();  // The client has gone.
    }
    phase_ = Phase::done;
  }

  /// Returns whether the connection stays open.
  bool answerNext() {
    Parser parser;
    if (const boost::system::error_code error = read(parser)) {
      if (parser.got_some()) send(refuse(refusalFor(error)), false, true);
      return false;
    }
    const auto& message = parser.get();
    const bool wantsBody = message.method() != http::verb::head;
    if (message.count(http::field::host) != 1) {
      send(refuse({HttpStatus::badRequest, Message("server.one_host")}), false, wantsBody);
      return false;
    }
    enter(Phase::working);
    const HttpResponse response =
        handler_({plainView(message.method_string()), plainView(message.target()),
                  plainView(message[http::field::host]), plainView(message[http::field::origin]),
                  message.body(), stop_.get_token()});
    const bool staysOpen = message.version() == 11 && parser.keep_alive() && !stop_.stop_requested();
    send(response, staysOpen, wantsBody);
    return staysOpen;
  }

  boost::system::error_code read(Parser& parser) {
    parser.header_limit(limits_.headerBytes);
    parser.body_limit(limits::kInputBytes);
    boost::system::error_code error;
    http::read_header(socket_, input_, parser, error);
    if (!error && boost::beast::iequals(parser.get()[http::field::expect], "100-continue"))
      asio::write(socket_, asio::buffer(std::string_view("HTTP/1.1 100 Continue\r\n\r\n")));
    while (!error && !parser.is_done()) {
      http::read_some(socket_, input_, parser, error);
      if (stop_.stop_requested()) error = http::error::partial_message;
    }
    return error;
  }

  HttpResponse refuse(const HttpRefusal& why) const { return handler_({{}, {}, {}, {}, {}, {}, &why}); }

  HttpRefusal refusalFor(const boost::system::error_code& error) const {
    if (stop_.stop_requested())
      return {HttpStatus::stalled, Message("server.stalled", {{"limit", limits_.transfer.count()}})};
    if (error == http::error::body_limit || error == http::error::buffer_overflow)
      return {HttpStatus::bodyTooLarge, tooLarge(limits::kInputBytes)};
    if (error == http::error::header_limit)
      return {HttpStatus::headersTooLarge,
              Message(ErrorCode::tooLarge, "server.headers", {{"limit", limits_.headerBytes}})};
    return {HttpStatus::badRequest, Message("server.malformed")};
  }

  /// Written as one piece of text, since Beast's serialiser would take longer than advice does.
  void send(const HttpResponse& response, bool staysOpen, bool withBody) {
    enter(Phase::writing);
    const auto status = static_cast<unsigned>(response.status);
    const std::string text = fmt::format(
        "HTTP/1.1 {} {}\r\nDate: {:%a, %d %b %Y %T} GMT\r\nContent-Type: {}\r\nContent-Length: "
        "{}\r\n{}{}\r\n{}",
        status, plainView(http::obsolete_reason(http::int_to_status(status))),
        fmt::gmtime(std::time(nullptr)), response.type, response.body.size(),
        staysOpen ? "" : "Connection: close\r\n", response.headers,
        withBody ? std::string_view(response.body) : "");
    asio::write(socket_, asio::buffer(text));
  }

  /// Closing with bytes unread would reset the connection, and the client could lose the answer.
  void linger() {
    socket_.shutdown(Tcp::socket::shutdown_send);
    std::array<char, 16384> unread{};
    boost::system::error_code error;
    while (!error && !stop_.stop_requested()) socket_.read_some(asio::buffer(unread), error);
  }

  Tcp::socket socket_;
  const int descriptor_ = socket_.native_handle();
  const HttpHandler& handler_;
  const HttpLimits& limits_;
  boost::beast::flat_buffer input_{limits::kInputBytes};
  std::stop_source stop_;
  std::atomic<Phase> phase_ = Phase::reading;
  std::atomic<Clock::time_point> deadline_ = Clock::now() + limits_.transfer;
  std::jthread thread_;  // last, so that it starts after the rest and ends before it
};

/// Returns false if every connection is at work.
bool dropLongestWaiting(std::list<Connection>& connections) {
  Connection* longest = nullptr;
  for (Connection& connection : connections) {
    if (connection.mayBeDropped() && (longest == nullptr || connection.deadline() < longest->deadline()))
      longest = &connection;
  }
  if (longest != nullptr) longest->drop();
  return longest != nullptr;
}

}  // namespace

std::string HttpRequest::queryValue(std::string_view name) const {
  const std::size_t mark = target.find('?');
  if (mark == std::string_view::npos) return {};
  for (const std::string_view pair : split(target.substr(mark + 1), "&")) {
    const std::size_t sign = pair.find('=');
    if (sign != std::string_view::npos && percentDecoded(pair.substr(0, sign)) == name)
      return percentDecoded(pair.substr(sign + 1));
  }
  return {};
}

void serveHttp(const std::string& host, int port, const HttpLimits& limits, const std::stop_token& stop,
               const std::function<HttpHandler(const Listening&)>& open) {
  boost::system::error_code error;
  const auto address = asio::ip::make_address(host == "localhost" ? "127.0.0.1" : host, error);
  if (error) throw InputError("--host", Message("server.address", {{"text", excerpt(host)}}));
  const Tcp::endpoint endpoint(address, static_cast<std::uint16_t>(port));
  asio::io_context io;
  Tcp::acceptor acceptor(io);
  acceptor.open(endpoint.protocol(), error);
  if (!error) acceptor.set_option(Tcp::acceptor::reuse_address(true), error);
  if (!error) acceptor.bind(endpoint, error);
  if (!error) acceptor.listen(Tcp::acceptor::max_listen_connections, error);
  if (!error) acceptor.non_blocking(true, error);
  if (error == asio::error::address_in_use) throw Error(Message("server.port_taken", {{"port", port}}));
  if (error)
    throw Error(
        Message("server.listen", {{"host", host}, {"port", port}, {"reason", asReason(error.value())}}));

  const HttpHandler handler =
      open({acceptor.local_endpoint().port(), address.is_loopback(), address.is_unspecified()});
  std::list<Connection> connections;
  while (!stop.stop_requested()) {
    pollfd waiting{acceptor.native_handle(), POLLIN, 0};
    const bool hasCaller = ::poll(&waiting, 1, kWatchEvery.count()) > 0;
    connections.remove_if([](const Connection& connection) { return connection.isDone(); });
    for (Connection& connection : connections) connection.watch(Clock::now());
    if (!hasCaller) continue;
    try {
      Tcp::socket socket = acceptor.accept();
      if (connections.size() < limits.connections || dropLongestWaiting(connections))
        connections.emplace_back(std::move(socket), handler, limits);
    } catch (const std::runtime_error&) {
      // Out of descriptors or threads.
      dropLongestWaiting(connections);
      std::this_thread::sleep_for(kWatchEvery);
    }
  }
  for (Connection& connection : connections) connection.drop();
}

}  // namespace yatz
