#include "store/postgres_link.hpp"

#include <libpq-fe.h>

#include <array>

#include "base/text.hpp"

namespace labyrinth::postgres {
namespace {

/// The game's thread reads too, and should not spend all its time knocking.
constexpr Duration between_tries{200};

// Every query here is for known keys, but a plan made while a table is small would scan it for
// ever.
constexpr std::string_view session_settings = R"(
  SET enable_seqscan = off; SET enable_hashjoin = off; SET enable_mergejoin = off;
  SET enable_bitmapscan = off; SET jit = off; SET plan_cache_mode = force_generic_plan;
  SET default_transaction_isolation = 'read committed';
)";

void append_big_endian(std::string& out, uint64_t number, int bytes) {
  while (bytes-- > 0) out += static_cast<char>(number >> (8 * bytes));
}

std::string first_line(const char* message) {
  const std::string_view text(message ? message : "");
  return printable(trim(text.substr(0, text.find('\n'))));
}

using Options = std::unique_ptr<PQconninfoOption, void (*)(PQconninfoOption*)>;

// libpq's own complaint would quote the URL.
Options parse_url(const std::string& url) {
  return {PQconninfoParse(url.c_str(), nullptr), PQconninfoFree};
}

}  // namespace

bool is_url(std::string_view world) {
  return world.starts_with("postgres://") || world.starts_with("postgresql://");
}

std::string shown(const std::string& url) {
  const Options options = parse_url(url);
  if (!options) return "postgres://…";
  std::map<std::string_view, std::string> given;
  for (const auto* option = options.get(); option->keyword; ++option) {
    if (option->val) given[option->keyword] = option->val;
  }
  return printable(fmt::format("postgres://{}{}{}/{}", given["host"],
                               given["port"].empty() ? "" : ":", given["port"], given["dbname"]));
}

Parameter bigint(int64_t number) {
  Parameter bytes;
  append_big_endian(bytes, static_cast<uint64_t>(number), 8);
  return bytes;
}

void Array::add(std::string_view item) {
  append_big_endian(items_, item.size(), 4);
  items_ += item;
  ++size_;
}

Parameter Array::parameter() const {
  Parameter bytes;
  // Dimensions, whether any item is null, the items' type, how many, and the first one's number.
  for (const uint32_t word : {1U, 0U, static_cast<uint32_t>(element_), size_, 1U}) {
    append_big_endian(bytes, word, 4);
  }
  return bytes += items_;
}

Rows::Rows(pg_result* result) : result_(result, PQclear) {}

size_t Rows::size() const {
  return static_cast<size_t>(PQntuples(result_.get()));
}

std::string_view Rows::bytes(size_t row, int column) const {
  if (row >= size()) throw StoreFailure("a row is missing from the world's tables");
  const auto at = static_cast<int>(row);
  return {PQgetvalue(result_.get(), at, column),
          static_cast<size_t>(PQgetlength(result_.get(), at, column))};
}

int64_t Rows::number(size_t row, int column) const {
  uint64_t number = 0;
  for (const char byte : bytes(row, column)) number = number << 8 | static_cast<uint8_t>(byte);
  return static_cast<int64_t>(number);
}

std::vector<std::string> Rows::first_column() const {
  std::vector<std::string> values(size());
  for (size_t row = 0; row < values.size(); ++row) values[row] = bytes(row);
  return values;
}

Link::Link(std::string url, std::string greeting)
    : url_(std::move(url)), greeting_(std::move(greeting)), connection_(nullptr, PQfinish) {}

void Link::connect() {
  if (connection_) return;
  if (in_transaction_) throw LinkLost("the connection to PostgreSQL was lost");
  if (!parse_url(url_)) throw StoreFailure("its URL is not like postgres://USER@HOST/DATABASE");
  if (std::chrono::steady_clock::now() < next_try_) throw LinkLost(refusal_);

  // What the URL says overrides what comes before it.
  const std::array names{"application_name", "connect_timeout", "tcp_user_timeout",
                         "keepalives_idle",  "dbname",          static_cast<const char*>(nullptr)};
  const std::array values{"labyrinth", "3",          "10000",
                          "5",         url_.c_str(), static_cast<const char*>(nullptr)};
  connection_.reset(PQconnectdbParams(names.data(), values.data(), 1));
  if (PQstatus(connection_.get()) != CONNECTION_OK) {
    refusal_ = first_line(PQerrorMessage(connection_.get()));
    next_try_ = std::chrono::steady_clock::now() + between_tries;
    connection_.reset();
    throw LinkLost(refusal_);
  }
  PQsetNoticeProcessor(connection_.get(), [](void*, const char*) {}, nullptr);
  prepared_.clear();
  try {
    checked(PQexec(connection_.get(), (std::string(session_settings) + greeting_).c_str()));
  } catch (const StoreFailure&) {
    connection_.reset();
    throw;
  }
}

Rows Link::checked(pg_result* result) {
  Rows rows(result);
  const auto status = PQresultStatus(result);
  if (status == PGRES_COMMAND_OK || status == PGRES_TUPLES_OK) return rows;
  const char* severity = PQresultErrorField(result, PG_DIAG_SEVERITY_NONLOCALIZED);
  if (severity && severity == std::string_view("ERROR") &&
      PQstatus(connection_.get()) == CONNECTION_OK) {
    throw StoreFailure(first_line(PQresultErrorField(result, PG_DIAG_MESSAGE_PRIMARY)));
  }
  connection_.reset();
  throw LinkLost("the connection to PostgreSQL was lost");
}

Rows Link::run(std::string_view sql, const std::vector<Parameter>& parameters) {
  connect();
  auto prepared = prepared_.find(sql.data());
  if (prepared == prepared_.end()) {
    const std::string name = fmt::format("s{}", prepared_.size());
    checked(PQprepare(connection_.get(), name.c_str(), std::string(sql).c_str(), 0, nullptr));
    prepared = prepared_.emplace(sql.data(), name).first;
  }
  std::vector<const char*> values;
  std::vector<int> lengths;
  for (const auto& parameter : parameters) {
    values.push_back(parameter.data());
    lengths.push_back(static_cast<int>(parameter.size()));
  }
  constexpr int binary = 1;
  const std::vector formats(parameters.size(), binary);
  return checked(PQexecPrepared(connection_.get(), prepared->second.c_str(),
                                static_cast<int>(values.size()), values.data(), lengths.data(),
                                formats.data(), binary));
}

void Link::run_script(const std::string& sql) {
  connect();
  checked(PQexec(connection_.get(), sql.c_str()));
}

void Link::begin(std::string_view mode) {
  run_script(fmt::format("BEGIN {}", mode));
  in_transaction_ = true;
}

}  // namespace labyrinth::postgres
