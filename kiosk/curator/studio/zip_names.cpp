#include "kiosk/curator/studio/zip_names.hpp"

#include "kiosk/museum/load/encoding.hpp"
#include "kiosk/museum/load/spelling.hpp"
#include "kiosk/museum/load/xml.hpp"

#include <glib.h>

#include <algorithm>
#include <array>
#include <map>
#include <memory>
#include <set>

namespace senet::studio {
namespace {

/// Of equals the first wins. A Mac writes UTF-8 without saying so, and CP437 is the ZIP format's own.
constexpr std::array code_pages{"UTF-8", "CP437", "CP850", "CP852",  "CP857", "CP866", "CP737", "CP775",
                                "CP862", "CP864", "CP874", "CP1258", "GBK",   "CP932", "CP949", "CP950"};
/// Reading stops here, since the sizes that a ZIP claims have not been checked yet.
constexpr std::size_t most_searched_bytes = std::size_t{64} << 20;

std::string name_at(zip_t* zip, zip_uint64_t index, zip_flags_t encoding) {
    const char* name = zip_get_name(zip, index, encoding);
    return name != nullptr ? name : "";
}

/// What lies between quotes, slashes and full stops and is not ASCII: so each part of a path, whether it
/// stands alone or in an attribute, and with or without its extension.
std::vector<std::string> foreign_pieces(const std::string& text) {
    std::vector<std::string> pieces = reading::split(text, "\"'/\\.&;");
    std::erase_if(pieces, [](const std::string& piece) { return g_str_is_ascii(piece.c_str()) != FALSE; });
    std::ranges::transform(pieces, pieces.begin(), reading::folded);
    return pieces;
}

std::set<std::string> pieces_in_xml(zip_t* zip, const std::vector<std::string>& names) {
    std::set<std::string> pieces;
    std::vector<char> bytes(reading::most_file_bytes);
    std::size_t searched = 0;
    for (std::size_t index = 0; index < names.size() && searched < most_searched_bytes; ++index) {
        if (!reading::lower(names[index]).ends_with(".xml"))
            continue;
        const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen_index(zip, index, 0),
                                                                      zip_fclose);
        const std::size_t size =
            std::max<zip_int64_t>(0, file ? zip_fread(file.get(), bytes.data(), bytes.size()) : 0);
        searched += size;
        reading::Problems ignored;
        if (const auto decoded = reading::decode({bytes.data(), size}, {ignored, ""}))
            for (std::string& piece : foreign_pieces(decoded->text))
                pieces.insert(std::move(piece));
    }
    return pieces;
}

using NamesByIndex = std::map<std::size_t, std::string>;

/// Leaves out the names that cannot be in that code page.
NamesByIndex read_as(const NamesByIndex& raw, const char* code_page) {
    NamesByIndex names;
    for (const auto& [index, bytes] : raw) {
        g_autofree char* name =
            g_convert(bytes.data(), std::ssize(bytes), "UTF-8", code_page, nullptr, nullptr, nullptr);
        if (name != nullptr)
            names.emplace(index, name);
    }
    return names;
}

} // namespace

std::vector<std::string> names_in(zip_t* zip) {
    std::vector<std::string> names;
    NamesByIndex unmarked;
    for (zip_int64_t index = 0; index < zip_get_num_entries(zip, 0); ++index) {
        names.push_back(name_at(zip, index, ZIP_FL_ENC_GUESS));
        // Read strictly, a name changes unless it is ASCII or is marked as UTF-8.
        if (std::string raw = name_at(zip, index, ZIP_FL_ENC_RAW);
            raw != name_at(zip, index, ZIP_FL_ENC_STRICT))
            unmarked.emplace(index, std::move(raw));
    }
    if (unmarked.empty())
        return names;

    const std::set<std::string> asked_for = pieces_in_xml(zip, names);
    NamesByIndex best;
    std::size_t most_found = 0;
    for (const char* code_page : code_pages) {
        NamesByIndex candidate = read_as(unmarked, code_page);
        std::size_t found = 0;
        for (const auto& [index, name] : candidate)
            for (const std::string& piece : foreign_pieces(name))
                found += asked_for.count(piece);
        if (found > most_found) {
            most_found = found;
            best = std::move(candidate);
        }
    }
    for (auto& [index, name] : best)
        names[index] = std::move(name);
    return names;
}

} // namespace senet::studio
