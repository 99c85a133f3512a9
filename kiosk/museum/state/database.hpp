// The little of SQLite that the statistics need, with its failures as exceptions.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <sqlite3.h>
#include <stdexcept>
#include <string>

namespace senet {

struct DatabaseError : std::runtime_error {
    DatabaseError(int extended_code, const std::string& cause)
        : std::runtime_error(cause), code(extended_code) {}

    /// The statements are fixed, so a plain SQLITE_ERROR means that the tables are not ours.
    bool means_damage() const {
        const int primary = code & 0xFF;
        return primary == SQLITE_CORRUPT || primary == SQLITE_NOTADB || primary == SQLITE_ERROR;
    }

    int code;
};

/// Closing it rolls back whatever was not committed.
class Database {
public:
    /// `timeout_ms` is how long to wait for another process's lock.
    Database(const std::filesystem::path& file, int flags, int timeout_ms);

    void run(const std::string& sql) const;

private:
    friend class Statement;
    void require(bool success) const;

    std::unique_ptr<sqlite3, int (*)(sqlite3*)> handle_{nullptr, sqlite3_close};
};

class Statement {
public:
    Statement(const Database& database, const char* sql);

    /// Parameters count from 1, and columns from 0.
    void bind(int parameter, std::string_view text);
    void bind(int parameter, std::int64_t number);
    /// After the last row it gives false, and can be run again.
    bool next_row();
    std::string text(int column) const;
    std::int64_t number(int column) const;

private:
    const Database& database_;
    std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> handle_{nullptr, sqlite3_finalize};
};

} // namespace senet
