#include "engine/ai/table.hpp"

#include <cmath>
#include <cstring>
#include <fstream>
#include <string>

namespace senet::ai {
namespace {

constexpr std::array<char, 8> signature{'S', 'E', 'N', 'E', 'T', 'T', 'B', 'L'};
constexpr std::uint32_t format_version = 1;
constexpr std::size_t entry_bytes = table_size * sizeof(std::uint16_t);

/// The start of the file. Numbers are in the byte order of the machine that built it, so a table
/// from a machine of the other order is refused for its version.
struct Header {
    std::array<char, 8> signature;
    std::uint32_t version;
    std::uint32_t fingerprint;
    std::uint64_t checksum;
};

/// Each step is reversible, so a change to any one word always changes the sum.
std::uint64_t checksum_of(std::uint32_t fingerprint, const std::vector<std::uint16_t>& entries) {
    constexpr std::size_t stride = sizeof(std::uint64_t) / sizeof(std::uint16_t);
    std::uint64_t sum = fingerprint;
    const auto mix = [&sum](std::uint64_t word) {
        sum = std::rotl((sum ^ word) * 0x9E3779B97F4A7C15ULL, 29);
    };
    std::size_t done = 0;
    for (std::uint64_t word = 0; done + stride <= entries.size(); done += stride) {
        std::memcpy(&word, &entries[done], sizeof word);
        mix(word);
    }
    for (; done < entries.size(); ++done)
        mix(entries[done]);
    return sum;
}

} // namespace

Table::Table(const RuleSet& rules, const std::vector<float>& chances) : rules_(rules) {
    if (chances.size() != table_size)
        throw std::invalid_argument("a table needs a chance for every position");
    entries_.reserve(table_size);
    for (const float chance : chances)
        entries_.push_back(static_cast<std::uint16_t>(std::lrint(chance * certain)));
}

Table Table::load(const std::filesystem::path& file) {
    const auto problem = [&file](const std::string& cause) {
        return TableError(file.string() + ": " + cause);
    };
    std::error_code error;
    const auto size = std::filesystem::file_size(file, error);
    if (error)
        throw problem("the solved table cannot be read (" + error.message() + ")");
    std::ifstream in(file, std::ios::binary);
    if (!in)
        throw problem("the solved table cannot be opened");

    Header header{};
    if (!in.read(reinterpret_cast<char*>(&header), sizeof header) || header.signature != signature)
        throw problem("this is not a solved table");
    if (header.version != format_version)
        throw problem("the solved table has format " + std::to_string(header.version) +
                      "; this program reads format " + std::to_string(format_version));
    const auto rules = std::ranges::find(all_switches, header.fingerprint, &RuleSet::fingerprint);
    if (rules == all_switches.end())
        throw problem("the solved table is for other rules");
    if (size != sizeof header + entry_bytes)
        throw problem("the solved table is damaged: it has " + std::to_string(size) + " bytes, not " +
                      std::to_string(sizeof header + entry_bytes));

    Table table;
    table.rules_ = *rules;
    table.entries_.resize(table_size);
    if (!in.read(reinterpret_cast<char*>(table.entries_.data()), entry_bytes) ||
        checksum_of(header.fingerprint, table.entries_) != header.checksum)
        throw problem("the solved table is damaged: its checksum is wrong");
    return table;
}

void Table::save(const std::filesystem::path& file) const {
    const Header header{signature, format_version, rules_.fingerprint(),
                        checksum_of(rules_.fingerprint(), entries_)};
    const std::filesystem::path draft = file.string() + ".part";
    std::ofstream out(draft, std::ios::binary);
    out.write(reinterpret_cast<const char*>(&header), sizeof header);
    out.write(reinterpret_cast<const char*>(entries_.data()), entry_bytes);
    out.close();
    std::error_code error;
    if (out)
        std::filesystem::rename(draft, file, error);
    if (!out || error) {
        std::filesystem::remove(draft, error);
        throw TableError(file.string() + ": the solved table cannot be written");
    }
}

} // namespace senet::ai
