#include "net/detail/link.hpp"

#include <openssl/x509v3.h>

#include <boost/asio/post.hpp>
#include <boost/asio/ssl/context.hpp>
#include <boost/asio/ssl/stream.hpp>
#include <boost/asio/write.hpp>

namespace labyrinth::net {
namespace {

/// Trusts the system's authorities, or those in `SSL_CERT_FILE` and `SSL_CERT_DIR`.
asio::ssl::context& client_context() {
  static asio::ssl::context context = [] {
    asio::ssl::context made(asio::ssl::context::tls_client);
    SSL_CTX_set_min_proto_version(made.native_handle(), TLS1_2_VERSION);
    made.set_verify_mode(asio::ssl::verify_peer);
    // With no authorities every certificate is refused, which the handshake then reports.
    ErrorCode ignored;
    made.set_default_verify_paths(ignored);
    return made;
  }();
  return context;
}

/// Checking the chain alone would accept a certificate that was issued to anyone.
bool expect_host(SSL* ssl, const std::string& host) {
  if (X509_VERIFY_PARAM_set1_ip_asc(SSL_get0_param(ssl), host.c_str()) == 1) return true;
  SSL_set_hostflags(ssl, X509_CHECK_FLAG_NO_PARTIAL_WILDCARDS);
  return SSL_set1_host(ssl, host.c_str()) == 1 && SSL_set_tlsext_host_name(ssl, host.c_str()) == 1;
}

}  // namespace

struct Link::Tls {
  explicit Tls(Tcp tcp) : stream(std::move(tcp), client_context()) {}

  asio::ssl::stream<Tcp> stream;
};

Link::Link(Tcp tcp) : tcp_(std::move(tcp)) {}
Link::Link(Link&&) noexcept = default;
Link::~Link() = default;

Tcp& Link::tcp() {
  return tls_ ? tls_->stream.next_layer() : tcp_;
}

void Link::secure(const std::string& host, std::function<void(Result<>)> on_done) {
  tls_ = std::make_unique<Tls>(std::move(tcp_));
  SSL* const ssl = tls_->stream.native_handle();
  if (!expect_host(ssl, host)) {
    return asio::post(get_executor(), [host, on_done = std::move(on_done)] {
      on_done(fail("tls_refused", "No certificate could be for \"{}\".", host));
    });
  }
  tls_->stream.async_handshake(
      asio::ssl::stream_base::client, [ssl, host, on_done = std::move(on_done)](ErrorCode error) {
        if (!error) return on_done({});
        const long verdict = SSL_get_verify_result(ssl);
        if (verdict == X509_V_OK) {
          return on_done(fail("tls_refused", "TLS with {} failed: {}.", host, error.message()));
        }
        on_done(fail("tls_refused", "The certificate of {} was refused: {}.", host,
                     X509_verify_cert_error_string(verdict)));
      });
}

void Link::read_secretly(asio::mutable_buffer buffer, Moved on_done) {
  tls_->stream.async_read_some(buffer, std::move(on_done));
}

void Link::write_secretly(asio::const_buffer buffer, Moved on_done) {
  tls_->stream.async_write_some(buffer, std::move(on_done));
}

void Link::write_held(size_t added, Moved on_done) {
  // Each that is held is a call within the last.
  constexpr int most_held = 8;
  if (std::exchange(more_, false) && ++writes_held_ < most_held) return on_done({}, added);
  writes_held_ = 0;
  asio::async_write(tcp_, asio::buffer(held_),
                    [this, added, on_done = std::move(on_done)](ErrorCode error, size_t) mutable {
                      std::string().swap(held_);
                      on_done(error, error ? 0 : added);
                    });
}

}  // namespace labyrinth::net
