#include "kiosk/museum/state/database.hpp"

namespace senet {

Database::Database(const std::filesystem::path& file, int flags, int timeout_ms) {
    sqlite3* handle = nullptr;
    // Absolute, since SQLite takes a name that begins with `file:` for a URI.
    const int result = sqlite3_open_v2(std::filesystem::absolute(file).c_str(), &handle, flags, nullptr);
    handle_.reset(handle);
    require(result == SQLITE_OK);
    sqlite3_busy_timeout(handle, timeout_ms);
}

void Database::run(const std::string& sql) const {
    require(sqlite3_exec(handle_.get(), sql.c_str(), nullptr, nullptr, nullptr) == SQLITE_OK);
}

void Database::require(bool success) const {
    if (!success)
        throw DatabaseError(sqlite3_extended_errcode(handle_.get()), sqlite3_errmsg(handle_.get()));
}

Statement::Statement(const Database& database, const char* sql) : database_(database) {
    sqlite3_stmt* handle = nullptr;
    database.require(sqlite3_prepare_v2(database.handle_.get(), sql, -1, &handle, nullptr) == SQLITE_OK);
    handle_.reset(handle);
}

void Statement::bind(int parameter, std::string_view text) {
    database_.require(sqlite3_bind_text64(handle_.get(), parameter, text.data(), text.size(),
                                          SQLITE_TRANSIENT, SQLITE_UTF8) == SQLITE_OK);
}

void Statement::bind(int parameter, std::int64_t number) {
    database_.require(sqlite3_bind_int64(handle_.get(), parameter, number) == SQLITE_OK);
}

bool Statement::next_row() {
    const int result = sqlite3_step(handle_.get());
    database_.require(result == SQLITE_ROW || result == SQLITE_DONE);
    if (result == SQLITE_DONE)
        sqlite3_reset(handle_.get());
    return result == SQLITE_ROW;
}

std::string Statement::text(int column) const {
    const unsigned char* bytes = sqlite3_column_text(handle_.get(), column);
    return {bytes, bytes + sqlite3_column_bytes(handle_.get(), column)};
}

std::int64_t Statement::number(int column) const {
    return sqlite3_column_int64(handle_.get(), column);
}

} // namespace senet
